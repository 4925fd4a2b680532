"""What the accounts' routes are sent."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from actors.refusal import RefusedError
from actors.shapes import bad_field
from app.accounts.custody import Evidence, Password, TelegramProof
from app.web.wire import RequestId

Typed: TypeAlias = Annotated[str, Meta(max_length=1000)]
Secret: TypeAlias = Annotated[str, Meta(max_length=128)]
Tokens: TypeAlias = Annotated[tuple[Secret, ...], Meta(max_length=100)]


class Confirmation(Struct, frozen=True, kw_only=True, rename="camel"):
    """One of the two."""

    password: Typed | None = None
    telegram_proof: Secret | None = None

    def evidence(self) -> Evidence:
        if self.password is not None:
            return Password(self.password)
        if self.telegram_proof is not None:
            return TelegramProof(self.telegram_proof)
        raise RefusedError(bad_field("missing_field", "password"))


class RegisterBody(Confirmation, frozen=True):
    name: Typed
    tokens: Tokens = ()
    request_id: RequestId | None = None


class SignInBody(Confirmation, frozen=True):
    name: Typed | None = None
    tokens: Tokens = ()


class NewPasswordBody(Confirmation, frozen=True):
    new_password: Typed


class KeepBody(Struct, frozen=True):
    tokens: Tokens


class FinishBody(Struct, frozen=True, rename="camel"):
    telegram_proof: Secret
    code: Annotated[str, Meta(max_length=4096)]
    state: Secret


class LinkBody(Struct, frozen=True, rename="camel"):
    telegram_proof: Secret
    password: Typed


class UnlinkBody(Struct, frozen=True):
    password: Typed


class NamedBody(Struct, frozen=True):
    name: Typed
