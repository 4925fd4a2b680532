"""Telegram's OpenID Connect: the authorization code flow with PKCE, as in
https://core.telegram.org/bots/telegram-login.

The state and the verifier both come from one secret, which only the browser that began keeps. So
any node can finish a sign-in, and a code is of no use to another browser. This flow has no nonce.
"""

import base64
import hashlib
import hmac
import logging
from typing import Annotated, Any
from urllib.parse import quote, urlencode

import httpx
import jwt
import msgspec
import trio
from msgspec import Meta, Struct

from actors.refusal import Code, Refusal, RefusedError
from app.problem import ProblemError
from app.settings import TelegramSettings

log = logging.getLogger(__name__)

_ALGORITHMS = ("RS256", "ES256")  # Telegram's other two do not allow the scope `profile`
_DEADLINE = 10
_CLOCK_SKEW = 60

_REFUSED = Refusal(Code.FORBIDDEN_ROLE, "telegram_refused")
_UNREACHABLE = Refusal(Code.SERVER_BUSY, "telegram_unreachable")


class Person(Struct, frozen=True):
    sub: Annotated[str, Meta(pattern=r"\A[!-~]{1,255}\Z")]
    name: str = ""


class _Grant(Struct, frozen=True):
    id_token: str = ""
    error: str = ""


class _KeySet(Struct, frozen=True):
    keys: list[dict[str, Any]]


class Telegram:
    def __init__(self, settings: TelegramSettings) -> None:
        self._settings = settings
        self._tls = httpx.create_ssl_context()  # slow, so not for each sign-in
        try:
            self._client()
        except (ImportError, ValueError, httpx.InvalidURL):  # not quoted: it may hold a password
            raise ProblemError(
                "The proxy in HTTPS_PROXY or ALL_PROXY cannot be used to reach Telegram: "
                "name an http:// one, or for socks5:// run pip install socksio."
            ) from None

    def way_there(self, secret: str, way_back: str) -> str:
        query = {
            "client_id": self._settings.client_id,
            "redirect_uri": way_back,
            "response_type": "code",
            "scope": "openid profile",
            "state": _derive(secret, "state"),
            "code_challenge": _text(hashlib.sha256(_derive(secret, "verifier").encode()).digest()),
            "code_challenge_method": "S256",
        }
        return f"{self._settings.url}/auth?{urlencode(query, quote_via=quote)}"

    async def identify(self, secret: str, way_back: str, code: str, state: str) -> Person:
        if not hmac.compare_digest(state.encode(), _derive(secret, "state").encode()):
            raise RefusedError(_REFUSED)
        try:
            with trio.fail_after(_DEADLINE):
                grant, keys = await self._exchange(code, _derive(secret, "verifier"), way_back)
        except (httpx.HTTPError, trio.TooSlowError, msgspec.DecodeError) as error:
            log.warning("Telegram's sign-in is out of reach: %s.", type(error).__name__)
            raise RefusedError(_UNREACHABLE) from None
        if grant.error == "invalid_client":
            log.warning("Telegram does not accept the client id or the secret.")
        if not grant.id_token:
            raise RefusedError(_REFUSED)
        try:
            return self._verify(grant.id_token, keys)
        except (jwt.PyJWTError, msgspec.ValidationError) as error:
            log.warning("Telegram's token was not accepted: %s.", type(error).__name__)
            raise RefusedError(_REFUSED) from None

    async def _exchange(self, code: str, verifier: str, way_back: str) -> tuple[_Grant, _KeySet]:
        """The keys come first, so that a failure to get them does not use the code up."""
        settings = self._settings
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": way_back,
            "client_id": settings.client_id,
            "code_verifier": verifier,
        }
        async with self._client() as http:
            published = (await http.get("/.well-known/jwks.json")).raise_for_status()
            keys = msgspec.json.decode(published.content, type=_KeySet)
            answer = await http.post(
                "/token", data=form, auth=(settings.client_id, settings.secret)
            )
        if answer.is_server_error:
            answer.raise_for_status()
        return msgspec.json.decode(answer.content, type=_Grant), keys

    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(base_url=self._settings.url, verify=self._tls, timeout=None)

    def _verify(self, token: str, published: _KeySet) -> Person:
        wanted = jwt.get_unverified_header(token).get("kid")
        key = next((key for key in published.keys if key.get("kid") == wanted), None)
        if key is None:
            raise jwt.InvalidKeyError
        claims = jwt.decode(
            token,
            jwt.PyJWK(key),
            algorithms=_ALGORITHMS,
            audience=self._settings.client_id,
            issuer=self._settings.url,
            leeway=_CLOCK_SKEW,
            options={"require": ["exp", "iat", "sub"]},
        )
        return msgspec.convert(claims, Person)


def _derive(secret: str, purpose: str) -> str:
    return _text(hmac.digest(secret.encode(), purpose.encode(), "sha256"))


def _text(digest: bytes) -> str:
    return base64.urlsafe_b64encode(digest).rstrip(b"=").decode()
