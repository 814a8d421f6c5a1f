"""Learn to play: who is offered the lessons, and opening one."""

from bot.model.saved_puzzle import Origin, SavedPuzzle, Series
from bot.store import games, puzzles
from bot.usecases import members
from bot.usecases.services import Player, Services
from engine.catalog import SPIDER
from engine.puzzles.lessons import LESSONS


async def is_newcomer(services: Services, player: int) -> bool:
    """Whether they have yet to play Spider, solve a puzzle or finish the lessons."""
    sql = services.database.read
    record = await puzzles.record(sql, player)
    has_learnt = record.solved > 0 or record.lessons >= len(LESSONS)
    return not has_learnt and not await games.has_played(sql, player, SPIDER)


async def open_lesson(services: Services, player: Player, lesson: int | None = None) -> SavedPuzzle:
    """By default the first that they have not finished. After the last they begin again."""
    async with services.database.write() as sql:
        if lesson is None:
            lesson = (await puzzles.record(sql, player.id)).lessons
        origin = Origin(Series.LESSON, lesson=lesson % len(LESSONS))
        last = await puzzles.latest(sql, player.id, origin)
        if last and last.origin == origin and not last.attempt.ending:
            return last
        await members.remember(sql, player)
        puzzle = LESSONS[lesson % len(LESSONS)].puzzle
        return await puzzles.add(sql, player.id, origin, SPIDER.variants[0], puzzle)
