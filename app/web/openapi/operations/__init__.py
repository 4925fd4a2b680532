"""What is said of each route, by its handler. A module's name is its operations' tag."""

from collections.abc import Container

from app.web.openapi.operation import Operation, Operations
from app.web.openapi.operations import admin, games, rooms, server, tournaments

_ACCOUNTS = "account_access"

PATH_PARAMETERS = {
    "code": "The room's or the tournament's code, in any case.",
    "entrant": "An entrant's `id`.",
    "game": "A game's id.",
    "key": "The secret in a joystick's URL.",
    "map_id": "A map's `id`.",
    "match_id": "The `gameId` that the match had.",
    "member": "A member's `id`.",
    "name": "One of the game's `layouts`.",
}


def by_tag(blueprints: Container[str]) -> dict[str, Operations]:
    """An optional part is imported only if the site has it: what it needs may not be installed."""
    modules = [server, rooms, games, tournaments, admin]
    if _ACCOUNTS in blueprints:
        from app.web.openapi.operations import accounts

        modules.append(accounts)
    if "account_telegram" in blueprints:
        from app.web.openapi.operations import telegram

        modules.append(telegram)
    return {module.__name__.rpartition(".")[2]: module.OPERATIONS for module in modules}


def as_served(endpoint: str, operation: Operation, blueprints: Container[str]) -> Operation:
    """With what the site's optional parts add to it."""
    if _ACCOUNTS not in blueprints:
        return operation
    from app.web.openapi.operations import accounts

    return accounts.with_linking(endpoint, operation)
