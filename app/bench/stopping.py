"""Ending a run early without leaving its server or its data behind."""

import signal
from collections.abc import Awaitable, Callable

import trio

INTERRUPTED = 130

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def run_until_signalled(work: Callable[[], Awaitable[None]]) -> bool:
    """Whether `work` came to its end. Ctrl+C, `kill` or a closed terminal cancels it."""
    try:
        return trio.run(_race, work)
    except BaseExceptionGroup as group:
        raise _first(group) from None


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def _race(work: Callable[[], Awaitable[None]]) -> bool:
    async def cancel_at_signal() -> None:
        await anext(signals)
        nursery.cancel_scope.cancel()

    finished = False
    # Under `nohup` a signal is ignored, and stays so.
    heeded = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    with trio.open_signal_receiver(*heeded) as signals:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(cancel_at_signal)
            await work()
            finished = True
            nursery.cancel_scope.cancel()
    return finished
