"""Serving puzzles by a player's rating, and lessons, and playing any puzzle."""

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
    """The server that the player is in."""


class Changed(NamedTuple):
    saved: SavedPuzzle
    problem: str = ""
    badges: Sequence[Badge] = ()
    """Those that a longer streak has just earned."""


class Earnings(NamedTuple):
    solve: Solve
    streak: int
    counts_here: bool


async def next_puzzle(
    services: Services, player: Player, variant: Variant | None = None
) -> SavedPuzzle:
    """A fresh one, unless one is unfinished: the only way past a puzzle is its answer."""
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
    """After a start, begin making puzzles for the grades that players have reached."""
    for rating in await store.ratings_held(services.database.report):
        _stock_for(services, PuzzleRecord(rating))


async def load_own(services: Services, player: int, puzzle: int) -> SavedPuzzle:
    return await _load(services, services.database.read, player, puzzle)


async def come_back_to(services: Services, player: int, puzzle: int) -> SavedPuzzle:
    """The puzzle, or the player's newest if they have gone on and it has been replaced."""
    sql = services.database.read
    found = await store.load(sql, player, puzzle) or await store.newest(sql, player)
    return await load_own(services, player, found.id if found else puzzle)


async def change(
    services: Services, click: PuzzleClick, step: Callable[[Attempt], Attempt]
) -> Changed:
    """A doubled or stale click changes nothing, and gets the puzzle as it stands."""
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
    """None for any but a Daily Puzzle that has been solved."""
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
    """Whether they have yet to play Spider, solve a puzzle or finish the lessons."""
    sql = services.database.read
    record = await store.record(sql, player)
    has_learnt = record.solved > 0 or record.lessons >= len(LESSONS)
    return not has_learnt and not await games.has_played(sql, player, SPIDER)


async def open_lesson(services: Services, player: Player, lesson: int | None = None) -> SavedPuzzle:
    """By default the first that they have not finished. After the last they begin again."""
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
