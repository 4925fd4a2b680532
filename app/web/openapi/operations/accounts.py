"""The routes of `--accounts`, and what that flag adds to the others."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from app.accounts.views import Leader, OwnMap, PlayedMatch, Profile
from app.web.accounts import bodies, linking
from app.web.accounts.access import AccessRoutes
from app.web.accounts.admin import AdminRoutes
from app.web.accounts.past import PastRoutes
from app.web.openapi.operation import Operation, Operations, Token, noted

_KEPT = {"kept": noted(int, "How many of the `tokens` are now this account's.")}
_WELCOME = {"accountToken": str, "account": Profile, **_KEPT}


def with_linking(endpoint: str, operation: Operation) -> Operation:
    if endpoint not in linking.TOKEN_GIVEN_BY:
        return operation
    header = {linking.HEADER: noted(str, "An `accountToken`, to link the newcomer to.")}
    return replace(operation, headers=header, may_give={**operation.may_give, "linked": bool})


OPERATIONS: Operations = {
    AccessRoutes.register: Operation(
        "register", "Make an account", body=bodies.RegisterBody, gives=_WELCOME
    ),
    AccessRoutes.sign_in: Operation(
        "signIn",
        "Sign in, with a name and its password or with a `telegramProof`",
        body=bodies.SignInBody,
        gives=_WELCOME,
    ),
    AccessRoutes.change_password: Operation(
        "changePassword",
        "Change the password, and end every other session",
        Token.ACCOUNT,
        body=bodies.NewPasswordBody,
        gives={"account": Profile},
    ),
    AccessRoutes.sign_out: Operation("signOut", "Give up this token", accepts=Token.ACCOUNT),
    AccessRoutes.sign_out_everywhere: Operation(
        "signOutEverywhere", "End all the account's sessions", Token.ACCOUNT
    ),
    AccessRoutes.delete: Operation(
        "deleteAccount", "Delete the account", Token.ACCOUNT, body=bodies.Confirmation
    ),
    PastRoutes.profile: Operation(
        "getAccount", "The profile, totals and ratings", Token.ACCOUNT, gives={"account": Profile}
    ),
    PastRoutes.keep: Operation(
        "keepTokens",
        "Keep what was played under these members' and entrants' tokens",
        Token.ACCOUNT,
        body=bodies.KeepBody,
        gives=_KEPT,
    ),
    PastRoutes.history: Operation(
        "getAccountHistory",
        "A page of the account's matches, newest first",
        Token.ACCOUNT,
        query={"before": noted(Annotated[int, Meta(ge=0)], "The `next` of the page before.")},
        gives={"matches": list[PlayedMatch], "next": int | None},
    ),
    PastRoutes.maps: Operation(
        "listOwnMaps",
        "The account's maps",
        Token.ACCOUNT,
        gives={"maps": list[OwnMap], "limit": noted(int, "For each game.")},
    ),
    PastRoutes.remove_map: Operation("removeOwnMap", "Remove one of them", Token.ACCOUNT),
    PastRoutes.leaderboard: Operation(
        "getLeaderboard",
        "A game's best-rated accounts",
        gives={"game": str, "leaders": list[Leader], "ratedToBeListed": int},
    ),
    AdminRoutes.reset: Operation(
        "resetAccount",
        "Give an account a new random password",
        Token.ADMINISTRATOR,
        body=bodies.NamedBody,
        gives={"name": str, "password": str},
        refuses=(404,),
    ),
    AdminRoutes.remove: Operation(
        "removeAccount",
        "Delete someone's account",
        Token.ADMINISTRATOR,
        body=bodies.NamedBody,
        refuses=(404,),
    ),
}
