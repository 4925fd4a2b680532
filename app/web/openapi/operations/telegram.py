"""Signing in with Telegram."""

from app.accounts.views import Profile
from app.web.accounts import bodies
from app.web.accounts.telegram import TelegramRoutes
from app.web.openapi.operation import Operation, Operations, Token, noted

OPERATIONS: Operations = {
    TelegramRoutes.start: Operation(
        "startTelegram",
        "Where to send the browser, and a secret to keep meanwhile",
        gives={"url": str, "telegramProof": str},
    ),
    TelegramRoutes.callback: Operation(
        "returnFromTelegram",
        "Where Telegram sends the browser back",
        query={"code": str, "state": str},
        redirects=True,
    ),
    TelegramRoutes.finish: Operation(
        "finishTelegram",
        "Have Telegram vouch for the `telegramProof`",
        body=bodies.FinishBody,
        gives={"known": noted(bool, "Whether the person has an account."), "suggestedName": str},
    ),
    TelegramRoutes.link: Operation(
        "linkTelegram",
        "Let Telegram open this account too",
        Token.ACCOUNT,
        body=bodies.LinkBody,
        gives={"account": Profile},
    ),
    TelegramRoutes.unlink: Operation(
        "unlinkTelegram",
        "Let only the password open this account",
        Token.ACCOUNT,
        body=bodies.UnlinkBody,
        gives={"account": Profile},
    ),
}
