"""People with accounts, on a server under test."""

from tests.app.admin import bearer
from tests.app.host import hosting, refusal
from tests.forked import CHEAP_SCRYPT

PASSWORD = "семь футов под килем"


def with_accounts(**chosen):
    return hosting(accounts=True, scrypt=CHEAP_SCRYPT, **chosen)


def why(response):
    return refusal(response)[0], response.json().get("reason")


def accepted(response):
    assert response.status_code == 200, response.text
    return response.json()


class Person:
    def __init__(self, host, welcome):
        self.host = host
        self.welcome = accepted(welcome)
        self.token = self.welcome["accountToken"]
        self.header = {"Wardroom-Account": self.token}

    async def get(self, route="", **query):
        path = f"/api/account/{route}".rstrip("/")
        return await self.host.http.get(path, params=query, headers=bearer(self.token))

    async def post(self, route, **fields):
        path = f"/api/account/{route}"
        return await self.host.http.post(path, json=fields, headers=bearer(self.token))

    async def arrive(self, route, **fields):
        sent = {"name": self.welcome["account"]["name"], **fields}
        return accepted(await self.host.http.post(f"/api/{route}", json=sent, headers=self.header))

    async def is_signed_in(self):
        return (await self.get()).is_success

    async def totals(self, game):
        games = accepted(await self.get())["account"]["games"]
        return next((one for one in games if one["game"] == game), None)

    async def history(self):
        return accepted(await self.get("history"))["matches"]


async def register(host, name="Аня", password=PASSWORD, **fields):
    return Person(host, await host.post("account/register", name=name, password=password, **fields))


async def try_password(host, name="Аня", password=PASSWORD, *, at=None, **fields):
    headers = {"X-Forwarded-For": at} if at else {}
    sent = {"name": name, "password": password, **fields}
    return await host.http.post("/api/account/sign-in", json=sent, headers=headers)


async def sign_in(host, *credentials, **fields):
    return Person(host, await try_password(host, *credentials, **fields))
