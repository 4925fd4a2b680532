"""The banner's news as log lines. A log is kept and passed around, so it gets no secret link."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from actors.rules import AnyRules
from actors.supervision import GaveUpError
from app import addresses, plugins
from app.cli import banner
from app.news import AdminInvited, Moved, News
from app.ops import json_log
from app.problem import ProblemError, first_of
from app.settings import Settings

log = logging.getLogger("app.news")

_HOW_TO_ADMINISTER = "For an administrator's link, run `wardroom admin`."
_NO_WAY_TO_ADMINISTER = (
    "This server can have no administrator: the link is never logged, and `wardroom admin` "
    "cannot reach an --ephemeral one. Use --data, or --log-format text."
)


@contextmanager
def logging_to_the_end() -> Iterator[None]:
    """Even why the server would not start, or could not go on, is a line like any other."""
    with json_log.installed():
        try:
            yield
        except Exception as error:
            if isinstance(problem := first_of(error), ProblemError | GaveUpError):
                log.critical("%s", problem)
            else:
                log.critical("The server failed", exc_info=True)
            raise SystemExit(1) from None
        log.info("Stopped")


def games_installed() -> Mapping[str, AnyRules]:
    found = plugins.installed()
    for complaint in found.complaints:
        log.warning("%s", complaint)
    return found.games


def show(settings: Settings, port: int) -> None:
    log.info("Listening on %s", addresses.url(settings.host, port))
    if settings.public_url:
        log.info("Visitors open %s", settings.public_url)


def tell(settings: Settings, news: News) -> None:
    match news:
        case AdminInvited(_, regime):
            _say(_HOW_TO_ADMINISTER if settings.kept_in else _NO_WAY_TO_ADMINISTER)
            _say(*banner.still_in_force(regime))
        case Moved(urls):
            _say(f"This computer's address has changed. It is now {urls[0]}")
        case _:
            banner.tell(news, _say)


def _say(*lines: str) -> None:
    if words := " ".join(lines).split():
        log.info("%s", " ".join(words))
