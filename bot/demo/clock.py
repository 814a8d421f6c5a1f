"""The demo's clock: real time, plus the time that visitors have skipped."""

from bot.runtime.jobs import Clock
from bot.store import notes
from bot.store.sqlite.database import Database

_AHEAD = "seconds that the demo has skipped"


class DemoClock:
    """A clock that runs ahead of the real one by the time that visitors have skipped.

    The offset is saved between runs, because the stored games were played on those later days.
    """

    def __init__(self, database: Database, real: Clock, ahead: float) -> None:
        self._database, self._real, self._ahead = database, real, ahead

    @classmethod
    async def open(cls, database: Database, real: Clock) -> "DemoClock":
        return cls(database, real, float(await notes.read(database.read, _AHEAD) or 0))

    def __call__(self) -> float:
        return self._real() + self._ahead

    async def skip_to(self, moment: float) -> None:
        ahead = moment - self._real()
        async with self._database.write() as sql:
            await notes.write(sql, _AHEAD, str(ahead))
        self._ahead = ahead
