"""Giving players rated puzzles and lessons, and playing moves in a puzzle of any series."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from bot.model.boards import Solve
from bot.model.days import PUZZLE, Calendar
from bot.model.refusal import Refusal
from bot.model.saved_puzzle import Origin, SavedPuzzle, Series
from bot.store import daily, daily_post, games, posts, practice_days, puzzle_entries
from bot.store import puzzles as store
from bot.store.sqlite.database import Sql
from bot.usecases import badges, members, news, streaks
from bot.usecases.services import Player, Services
from engine.games.catalog import SPIDER, Variant
from engine.language import Phrase
from engine.piles import IllegalMove
from engine.puzzles.attempt import Attempt, Ending
from engine.puzzles.lessons import LESSONS
from engine.puzzles.rating import PuzzleRecord
from engine.scoring.badges import Badge

RATED = Origin(Series.RATED)


class PuzzleClick(NamedTuple):
    player: int
    puzzle: int
    revision: int
    guild: int | None = None
    """The server in which the player clicked, if any."""


class Changed(NamedTuple):
    saved: SavedPuzzle
    problem: str = ""
    badges: Sequence[Badge] = ()
    """The badges that the player has just earned by solving a Daily Puzzle."""


class Earnings(NamedTuple):
    solve: Solve
    streak: int
    counts_here: bool


async def next_puzzle(
    services: Services, player: Player, variant: Variant | None = None
) -> SavedPuzzle:
    """Return the player's unfinished rated puzzle, or else a new one that suits their rating.

    A puzzle cannot be skipped: the player must solve it or ask for its answer.
    """
    sql = services.database.read
    last = await store.latest(sql, player.id, RATED)
    if last and not last.attempt.ending:
        return last
    chosen = variant or (last.variant if last else await _usual_variant(sql, player.id))
    record = last.record if last else PuzzleRecord()
    puzzle = await services.puzzles.take(player.id, chosen, record.grade)
    _stock_for(services, record)
    async with services.database.write() as sql:
        # Another click may have been served meanwhile.
        current = await store.latest(sql, player.id, RATED)
        if current and (last is None or current.id != last.id):
            return current
        await members.remember(sql, player)
        await daily_post.note_play(sql, player.guild, services.today)
        return await store.add(sql, player.id, RATED, chosen, puzzle)


async def stock_up(services: Services) -> None:
    """Start generating puzzles in the background for the grades that players have reached.

    This is called when the bot starts.
    """
    for rating in await store.ratings_held(services.database.report):
        _stock_for(services, PuzzleRecord(rating))


async def load_own(services: Services, player: int, puzzle: int) -> SavedPuzzle:
    return await _load(services, services.database.read, player, puzzle)


async def come_back_to(services: Services, player: int, puzzle: int) -> SavedPuzzle:
    """Return the player's puzzle with this id, or their newest puzzle if that one was replaced."""
    sql = services.database.read
    found = await store.load(sql, player, puzzle) or await store.newest(sql, player)
    return await load_own(services, player, found.id if found else puzzle)


async def change(
    services: Services, click: PuzzleClick, step: Callable[[Attempt], Attempt]
) -> Changed:
    """Apply `step` to the player's attempt at a puzzle, save it, and return the result.

    A duplicate or stale click changes nothing, and returns the puzzle as it is. An illegal move
    does the same, with the reason in `problem`.
    """
    now = services.clock()
    async with services.database.write() as sql:
        saved = await _load(services, sql, click.player, click.puzzle)
        if saved.revision != click.revision:
            return Changed(saved)
        try:
            saved = replace(saved, attempt=step(saved.attempt), revision=saved.revision + 1)
        except IllegalMove as rule:
            return Changed(saved, str(rule))
        await store.save(sql, saved)
        if saved.origin == RATED and saved.attempt.ending is Ending.SOLVED:
            await practice_days.add(sql, click.guild, services.today, click.player)
        return (
            await _credit(sql, services.calendar, saved, now)
            if saved.attempt.ending
            else Changed(saved)
        )


async def earnings(services: Services, saved: SavedPuzzle, guild: int | None) -> Earnings | None:
    """Return the points and streak that a solved Daily Puzzle earned. None for any other puzzle."""
    sql, solve = services.database.read, saved.solve
    if solve is None:
        return None
    return Earnings(
        solve,
        await streaks.length_on(sql, services.calendar, saved.player, solve.day),
        await puzzle_entries.is_shown(sql, guild, saved.player, solve.day),
    )


async def record_of(services: Services, player: int) -> PuzzleRecord:
    return await store.record(services.database.read, player)


async def _load(services: Services, sql: Sql, player: int, puzzle: int) -> SavedPuzzle:
    saved = await store.load(sql, player, puzzle)
    if saved is None or (saved.origin.day and not services.is_ranked(saved.origin.day)):
        raise Refusal(
            Phrase(
                "That puzzle has made way for a newer one. `/solitaire play` has today's, "
                "and `/spider puzzle` your next."
            )
        )
    return saved


async def _credit(sql: Sql, calendar: Calendar, saved: SavedPuzzle, now: float) -> Changed:
    (series, _, lesson), record = saved.origin, saved.record
    solved = saved.attempt.ending is Ending.SOLVED
    if series is Series.RATED:
        record = record.after(saved.attempt)
    if lesson is not None and solved:
        record = record._replace(lessons=max(record.lessons, lesson + 1))
    await store.save_record(sql, saved.player, record)
    if saved.solve is None:
        return Changed(replace(saved, record=record))
    return Changed(saved, badges=await _credit_daily(sql, calendar, saved.player, saved.solve, now))


async def _credit_daily(
    sql: Sql, calendar: Calendar, player: int, solve: Solve, now: float
) -> list[Badge]:
    day = solve.day
    await daily.note_solved(sql, player, day, solve.tries)
    guilds = await daily.opened_in(sql, player, day, PUZZLE)
    for guild in guilds:
        await puzzle_entries.enter(sql, guild, player, solve)
        await posts.day_changed(sql, guild)
    earned = await badges.award(sql, calendar, player, now)
    await news.note_solved(sql, calendar, player, day, guilds, earned, now)
    return earned


def _stock_for(services: Services, record: PuzzleRecord) -> None:
    for grade, variant in product(sorted(record.next_grades), SPIDER.variants):
        services.puzzles.stock(variant, grade)


async def _usual_variant(sql: Sql, player: int) -> Variant:
    return await games.last_variant(sql, player, SPIDER) or SPIDER.variants[0]


async def is_newcomer(services: Services, player: int) -> bool:
    """Whether the player has never played Spider, solved a rated puzzle or finished the lessons."""
    sql = services.database.read
    record = await store.record(sql, player)
    has_learnt = record.solved > 0 or record.lessons >= len(LESSONS)
    return not has_learnt and not await games.has_played(sql, player, SPIDER)


async def open_lesson(services: Services, player: Player, lesson: int | None = None) -> SavedPuzzle:
    """Start or resume a lesson, by default the first that the player has not finished.

    Lessons are numbered from 0, and a number past the last one wraps round to the first.
    """
    async with services.database.write() as sql:
        if lesson is None:
            lesson = (await store.record(sql, player.id)).lessons
        origin = Origin(Series.LESSON, lesson=lesson % len(LESSONS))
        last = await store.latest(sql, player.id, origin)
        if last and last.origin == origin and not last.attempt.ending:
            return last
        await members.remember(sql, player)
        puzzle = LESSONS[lesson % len(LESSONS)].puzzle
        return await store.add(sql, player.id, origin, SPIDER.variants[0], puzzle)
