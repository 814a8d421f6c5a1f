"""The Daily Puzzle: one for everyone, and harder as the week goes on."""

from datetime import date

from bot.model.days import day_of
from bot.model.saved_puzzle import Origin, SavedPuzzle, Series
from bot.store import daily_post, puzzles
from bot.store import daily_puzzle as store
from bot.usecases import members, streaks
from bot.usecases.services import Player, Services
from engine.catalog import SPIDER, VARIANTS

VARIANT = VARIANTS[SPIDER.daily]
GRADES_FROM_MONDAY = (1, 2, 2, 3, 3, 4, 5)


def grade_on(day: date) -> int:
    return GRADES_FROM_MONDAY[day.weekday()]


async def open_todays(services: Services, player: Player) -> SavedPuzzle:
    day, database = day_of(services.clock()), services.database
    origin = Origin(Series.DAILY, day)
    if saved := await puzzles.latest(database.read, player.id, origin):
        return saved
    # What is made here is only a proposal: another player or process may have been first.
    while not (puzzle := await store.of_day(database.read, day)):
        made = await services.puzzles.take(player.id, VARIANT, grade_on(day))
        async with database.write() as sql:
            await store.propose(sql, day, made)
    async with database.write() as sql:
        await members.remember(sql, player)
        await daily_post.note_play(sql, player.guild, day)
        saved = await puzzles.latest(sql, player.id, origin)
        return saved or await puzzles.add(sql, player.id, origin, VARIANT, puzzle)


async def todays_attempt(services: Services, player: int) -> SavedPuzzle | None:
    origin = Origin(Series.DAILY, day_of(services.clock()))
    return await puzzles.latest(services.database.read, player, origin)


async def streak_with(services: Services, saved: SavedPuzzle) -> int:
    """The length of the streak on a solved puzzle's day. 0 for any but a Daily Puzzle."""
    day = saved.origin.day
    return await streaks.length_on(services.database.read, saved.player, day) if day else 0
