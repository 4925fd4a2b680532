"""A server of the tests' own, set as a stage."""

from contextlib import ExitStack, closing, contextmanager

from tests.app.admin import link_printed_by
from tests.openapi.contract import Contract
from tests.openapi.stage import Stage
from tests.server_process import ServerProcess
from tests.telegram_stand_in import TelegramStandIn


@contextmanager
def staged(folder, *flags, accounts, in_memory=False):
    """With `accounts` it has every optional route, and a stand-in on loopback for Telegram."""
    with ExitStack() as stack:
        telegram = stack.enter_context(TelegramStandIn()) if accounts else None
        env = {"no_proxy": "*", "WARDROOM_EPHEMERAL": str(int(in_memory))}
        server = ServerProcess(
            folder,
            [*flags, "--max-rooms", "100000", *(telegram.flags if accounts else ())],
            env={**env, **(telegram.env if accounts else {})},
        )
        stack.callback(_stop, server)
        ticket = link_printed_by(server).partition("#")[2]
        yield Stage(stack.enter_context(closing(Contract(server.url))), ticket, telegram)


def _stop(server):
    server.stop()
    assert "Traceback" not in server.log, server.log
