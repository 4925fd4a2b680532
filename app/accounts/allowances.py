"""How often passwords may be guessed and accounts made, on all nodes together."""

from ipaddress import IPv6Address, IPv6Network

from actors import tokens
from app.store.account_allowances import Allowance
from app.store.account_table import AccountRecord

_GUESSING = "password_guessing"
_FAMILIAR_KEPT = 5


def for_signing_in(name_key: str, address: str, account: AccountRecord | None) -> list[Allowance]:
    """One guesser runs out long before the name does, and many cannot shut its owner's home out."""
    from_here = Allowance(f"name {name_key} at {_network(address)}", 120, 10, _GUESSING)
    if account and _mark(account, address) in account.familiar:
        return [from_here]
    return [from_here, Allowance(f"name {name_key}", 30, 30, _GUESSING)]


def for_any_name(address: str) -> Allowance:
    return Allowance(f"guesses at {_network(address)}", 10, 60, _GUESSING)


def for_confirming(token: str) -> Allowance:
    """A session's own, so that nobody can keep the owner from changing the password."""
    return Allowance(f"session {token}", 120, 10, _GUESSING)


def for_registering(address: str) -> Allowance:
    return Allowance(f"accounts at {_network(address)}", 60, 60)


def familiar_with(account: AccountRecord, address: str) -> tuple[str, ...]:
    mark = _mark(account, address)
    return (mark, *(other for other in account.familiar if other != mark))[:_FAMILIAR_KEPT]


def _mark(account: AccountRecord, address: str) -> str:
    return tokens.digest(f"{account.id} {_network(address)}")


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        six = IPv6Address(address)
    except ValueError:
        return address
    return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
