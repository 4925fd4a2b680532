"""Telegram's sign-in on loopback, after https://core.telegram.org/bots/telegram-login."""

import base64
import hashlib
import json
import re
import secrets
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from app.settings import TelegramSettings

CLIENT_ID = "123456789"
SECRET = "stand-in-client-secret"

_DOCUMENTED = {"client_id", "redirect_uri", "response_type", "scope", "state"}
_DOCUMENTED |= {"code_challenge", "code_challenge_method"}
_EXCHANGED = {"grant_type", "code", "redirect_uri", "client_id", "code_verifier"}
_PROFILE = {"id": 987654321, "preferred_username": "anya", "picture": "https://pictures.test/1"}


@cache
def key(name):
    if name == "elliptic":
        return ec.generate_private_key(ec.SECP256R1())
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class TelegramStandIn:
    """It approves at once, as `user`, whose claims replace the usual ones. `None` omits one."""

    def __init__(self):
        self.user = {"sub": "1", "name": "Аня"}
        self.allowed_url = r"https?://[^?#]+/api/account/telegram/callback"
        self.declines = False
        self.is_down = False
        self.signing = {"key": key("own"), "algorithm": "RS256", "headers": {"kid": "oidc-1"}}
        self._codes = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.settings = TelegramSettings(CLIENT_ID, SECRET, self.url)
        self.flags = ["--accounts", "--telegram-client-id", CLIENT_ID]
        self.env = {"WARDROOM_TELEGRAM_SECRET": SECRET, "WARDROOM_TELEGRAM_URL": self.url}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()

    def authorize(self, asked):
        """Where the browser goes next."""
        assert asked.keys() == _DOCUMENTED
        assert (asked["client_id"], asked["response_type"]) == (CLIENT_ID, "code")
        assert asked["code_challenge_method"] == "S256"
        assert re.fullmatch(self.allowed_url, asked["redirect_uri"])
        assert asked["scope"] == "openid profile"  # the name needs the second; more would be prying
        code = secrets.token_urlsafe()
        self._codes[code] = asked, self.user
        told = {"error": "access_denied"} if self.declines else {"code": code}
        return f"{asked['redirect_uri']}?{urlencode({**told, 'state': asked['state']})}"

    def keys(self):
        def published(name, algorithm, kid):
            public = jwt.get_algorithm_by_name(algorithm).to_jwk(key(name).public_key(), True)
            return {**public, "alg": algorithm, "kid": kid}

        return {"keys": [published("elliptic", "ES256", "ec"), published("own", "RS256", "oidc-1")]}

    def grant(self, authorization, form):
        if authorization != f"Basic {base64.b64encode(f'{CLIENT_ID}:{SECRET}'.encode()).decode()}":
            return 401, {"error": "invalid_client"}
        if form.keys() != _EXCHANGED or not re.fullmatch(r"[\w.~-]{43,128}", form["code_verifier"]):
            return 400, {"error": "invalid_request"}
        asked, user = self._codes.pop(form["code"], ({}, None))
        challenge = hashlib.sha256(form["code_verifier"].encode()).digest()
        repeated = {name: form[name] for name in ("client_id", "redirect_uri")}
        repeated["code_challenge"] = base64.urlsafe_b64encode(challenge).decode().rstrip("=")
        if form["grant_type"] != "authorization_code" or not repeated.items() <= asked.items():
            return 400, {"error": "invalid_grant"}
        now = int(time.time())
        usual = {"iss": self.url, "aud": CLIENT_ID, "iat": now, "exp": now + 3600}
        claims = {**usual, **_PROFILE, **user}
        token = jwt.encode({k: v for k, v in claims.items() if v is not None}, **self.signing)
        unused = {"access_token": "unused", "token_type": "Bearer", "expires_in": 3600}
        return 200, {**unused, "id_token": token}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        stand_in, address = self.server.stand_in, urlsplit(self.path)
        if address.path == "/auth":
            self._answer(302, {}, Location=stand_in.authorize(dict(parse_qsl(address.query))))
        elif address.path == "/.well-known/jwks.json":
            self._answer(502 if stand_in.is_down else 200, stand_in.keys())
        else:
            self._answer(404, {})

    def do_POST(self):
        assert self.path == "/token"
        assert self.headers["Content-Type"] == "application/x-www-form-urlencoded"
        form = self.rfile.read(int(self.headers["Content-Length"])).decode()
        fields = dict(parse_qsl(form, keep_blank_values=True))
        self._answer(*self.server.stand_in.grant(self.headers["Authorization"], fields))

    def log_message(self, *arguments):
        pass

    def _answer(self, status, content, **headers):
        data = json.dumps(content).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(data)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)
