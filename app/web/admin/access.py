"""Under a public address, only the administrator lists and creates rooms, unless they allow it."""

from actors.directory import Directory
from actors.refusal import Code, Refusal, RefusedError
from actors.room.model import Regime
from app.web.admin.guard import Guard


class Access:
    def __init__(self, directory: Directory, guard: Guard, *, is_public: bool) -> None:
        self._directory = directory
        self._guard = guard
        self._is_public = is_public

    async def is_open(self, regime: Regime) -> bool:
        """To whoever made the request being served."""
        return not self._is_public or regime.open or await self._guard.is_admin()

    async def demand_open(self) -> None:
        if self._is_public and not await self.is_open(await self._directory.regime()):
            raise RefusedError(Refusal(Code.FORBIDDEN_ROLE, "host_only_rooms"))
