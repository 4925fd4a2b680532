"""A tournament on a server under test, reached by its routes."""

from tests.app.admin import bearer


class Arena:
    def __init__(self, http, admin, code):
        self.code = code
        self.path = f"/api/tournaments/{code}"
        self._http = http
        self._admin = admin

    @classmethod
    async def open(cls, host, admin, **terms):
        wanted = {"game": "connect4", "minutes": 10, **terms}
        made = await host.http.post("/api/admin/tournaments", json=wanted, headers=bearer(admin))
        return cls(host.http, admin, made.json()["tournament"]["code"])

    async def rule(self, action, **fields):
        path = f"/api/admin/tournaments/{self.code}/{action}"
        return await self._http.post(path, json=fields, headers=bearer(self._admin))

    async def results(self, **query):
        path = f"/api/admin/tournaments/{self.code}/results.csv"
        return await self._http.get(path, params=query, headers=bearer(self._admin))

    async def post(self, action, token=None, **fields):
        headers = bearer(token) if token else {}
        return await self._http.post(f"{self.path}/{action}", json=fields, headers=headers)

    async def get(self, token=None, **query):
        return await self._http.get(self.path, params=query, headers=bearer(token) if token else {})

    async def enter(self, name, **fields):
        return (await self.post("enter", name=name, **fields)).json()["entrantToken"]

    async def state(self, token=None):
        return (await self.get(token)).json()["tournament"]

    async def until(self, holds, token=None):
        state = await self.state(token)
        while not holds(state):
            reply = (await self.get(token, version=state["version"], wait=25)).json()
            state = reply.get("tournament", state)
        return state

    async def seat(self, token):
        await self.until(lambda state: state["you"]["match"], token)
        return (await self.post("seat", token)).json()
