"""Erasing a player's data, in stages that can be resumed after any interruption."""

from datetime import timedelta

from bot.model.refusal import NotSaved, Refusal
from bot.store import erased_tokens
from bot.store import erasure as store
from bot.store.erasure import Erasure, ErasureStage
from bot.store.sqlite import copies, traces
from bot.store.sqlite.database import BACKING_UP
from bot.usecases.services import Services
from engine.language import Phrase

_BETWEEN_CLEAN_UPS = timedelta(days=1).total_seconds()


class NotYetErased(Refusal):
    """Raised when an erasure could not be completed for now.

    `stage` is where it stopped, or None if even the request could not be saved.
    """

    def __init__(self, stage: ErasureStage | None, trouble: Phrase) -> None:
        how_far = "is not finished" if stage else "has not begun"
        super().__init__(f"The erasure {how_far}. {trouble}")
        self.has_begun, self.rows_remain = stage is not None, stage is ErasureStage.ROWS
        self.trouble = trouble


async def forget(services: Services, player: int) -> float | None:
    """Erase a player from the database and its undamaged copies, or raise `NotYetErased`.

    If there are damaged copies, return the time by which they will be deleted, and otherwise None.
    Any process may call this. `finish_all` completes an erasure that was interrupted.
    """
    erasure = Erasure(player, services.clock())
    try:
        async with services.database.write() as sql:
            await erased_tokens.add(sql, erasure)
            await store.begin(sql, erasure)
    except NotSaved as error:
        services.unwritten_erasures.add(player)
        raise NotYetErased(None, error.trouble) from error
    services.unwritten_erasures.discard(player)
    if damaged := await _finish(services, erasure):
        return max(erasure.asked_at, *(copy.kept_until for copy in damaged)) + _BETWEEN_CLEAN_UPS
    return None


async def call_off(services: Services, player: int) -> bool:
    """Cancel a request to be erased that could not be saved.

    Return False if the erasure has begun, since it can then no longer be cancelled.
    """
    services.unwritten_erasures.discard(player)
    return await store.stage_of(services.database.read, player) is None


async def finish_all(services: Services) -> None:
    """Resume every unfinished erasure. Raise `NotSaved` if any still cannot be completed."""
    pending = {each.player: each for each in await store.unfinished(services.database.read)}
    trouble = None
    for player in pending.keys() | services.unwritten_erasures:
        try:
            if player in services.unwritten_erasures:
                await forget(services, player)
            elif player in pending:
                await _finish(services, pending[player])
        except NotYetErased as delay:
            trouble = delay.trouble
    if trouble:
        raise NotSaved(trouble)


async def delete_expired_copies(services: Services) -> None:
    now = services.clock()
    await services.database.run_on_copies(lambda path: copies.delete_expired(path, now))


async def _finish(services: Services, erasure: Erasure) -> list[copies.Copy]:
    """Run an erasure's remaining stages. Return the damaged copies, which cannot be erased from."""
    database, player, stage = services.database, erasure.player, ErasureStage.ROWS
    try:
        # Many short transactions, so that other players' moves get their turns in between.
        while await store.stage_of(database.read, player) is ErasureStage.ROWS:
            async with database.write() as sql:
                await store.erase_some(sql, player)
        stage = ErasureStage.PAGES
        if await store.stage_of(database.read, player) is ErasureStage.PAGES:
            await database.run_exclusively(lambda path: traces.rewrite(path, store.WITH_NAMES))
            async with database.write() as sql:
                await store.pages_done(sql, erasure)
        stage = ErasureStage.FILES
        if not await database.empty_log():
            raise NotSaved(BACKING_UP)
        damaged = await database.run_on_copies(
            lambda path: traces.erase_from_copies(
                path, player, erasure.asked_at, store.WITHOUT_A_FOREIGN_KEY, store.WITH_NAMES
            )
        )
        async with database.write() as sql:
            await store.files_done(sql, erasure)
    except NotSaved as error:
        raise NotYetErased(stage, error.trouble) from error
    return damaged
