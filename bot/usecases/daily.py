"""A day's three deals and its puzzle: the same for everyone, with one attempt at each."""

from datetime import date

from bot.model.days import PUZZLE, Calendar, moment
from bot.model.kinds import DAILY
from bot.model.refusal import Refusal
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.model.saved_puzzle import Origin, SavedPuzzle, Series
from bot.store import daily as store
from bot.store import daily_post, entries, games, posts, puzzle_entries, puzzles
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.deals import SAME_FOR_ALL, deal_for_all, start_game
from bot.usecases.services import Player, Services
from engine.games.catalog import SOLITAIRES, SPIDER, VARIANTS, Solitaire
from engine.language import Phrase
from engine.puzzles.puzzle import Puzzle
from engine.scoring.streaks import DAY

PUZZLE_VARIANT = VARIANTS[SPIDER.daily]
GRADES_FROM_MONDAY = (1, 2, 2, 3, 3, 4, 5)


async def carried_over(services: Services, player: int) -> set[str]:
    """Return the keys of the player's unfinished dailies of yesterday, while those are ranked.

    These are opened instead of today's until they are finished or their ranking closes.
    """
    yesterday = services.today - DAY
    if not services.is_ranked(yesterday):
        return set()
    return await store.unfinished(services.database.read, player, yesterday)


async def day_to_open(services: Services, player: int, key: str) -> date:
    today = services.today
    return today - DAY if key in await carried_over(services, player) else today


async def next_to_play(services: Services, player: int) -> str | None:
    """Return the key of the first of today's dailies that the player has not finished, or None.

    The puzzle comes first, and then the deals.
    """
    sql, today = services.database.read, services.today
    deals = await store.attempts(sql, player, today)
    over = {key for key, saved in deals.items() if saved.game.outcome}
    puzzle = await puzzles.latest(sql, player, Origin(Series.DAILY, today))
    if puzzle and puzzle.attempt.ending:
        over.add(PUZZLE)
    over |= await store.spent(sql, player, today)
    return next((key for key in (PUZZLE, *SOLITAIRES) if key not in over), None)


async def open_deal(
    services: Services, player: Player, solitaire: Solitaire, day: date
) -> SavedGame:
    deal = await _deal_of(services, player.id, day, solitaire)
    async with services.database.write() as sql:
        saved = (await store.attempts(sql, player.id, day)).get(solitaire.key)
        if saved is None:
            await _check_unspent(sql, services.calendar, player, day, solitaire.key)
            seat = Seat(
                player.id, player.guild, DAILY, day, closes_at=services.calendar.closes(day)
            )
            saved = await start_game(sql, services.calendar, player, seat, deal, services.clock())
        elif not saved.game.outcome:
            await games.touch(sql, saved)
        await _count_in_server(sql, player, day, saved)
    return saved


async def open_puzzle(services: Services, player: Player, day: date) -> SavedPuzzle:
    puzzle, origin = await puzzle_of(services, player.id, day), Origin(Series.DAILY, day)
    async with services.database.write() as sql:
        await _count_in_server(sql, player, day, None)
        saved = await puzzles.latest(sql, player.id, origin)
        if saved is None:
            await _check_unspent(sql, services.calendar, player, day, PUZZLE)
            return await puzzles.add(sql, player.id, origin, PUZZLE_VARIANT, puzzle)
        if saved.solve and player.guild:
            await puzzle_entries.enter(sql, player.guild, player.id, saved.solve)
        return saved


async def past_puzzle(services: Services, day: date) -> Puzzle:
    """Return a past day's puzzle with its answer.

    Raise `Refusal` while it can still earn points.
    """
    if services.is_ranked(day):
        raise Refusal(
            Phrase(
                "Its answer opens when ranking closes, {when}.",
                when=moment(services.calendar.closes(day), "R"),
            )
        )
    puzzle = await store.puzzle(services.database.read, day)
    if puzzle is None:
        raise Refusal(Phrase("I have no puzzle from that day."))
    return puzzle


async def count_here(services: Services, player: Player, saved: SavedGame) -> None:
    """Make a daily game count in the server where its player has just opened it.

    Does nothing outside a server, for a game that is not a daily, or once the ranking has closed.
    """
    day = saved.seat.day
    if player.guild and day and services.is_ranked(day):
        async with services.database.write() as sql:
            # The player may have had the game erased since it was loaded.
            if await games.load(sql, saved.id):
                await _count_in_server(sql, player, day, saved)


async def _check_unspent(sql: Sql, calendar: Calendar, player: Player, day: date, key: str) -> None:
    if key in await store.spent(sql, player.id, day):
        raise Refusal(
            Phrase(
                "You had your attempt at this before you erased your data. "
                "The next one comes {when}.",
                when=moment(calendar.ends(day), "R"),
            )
        )


async def _count_in_server(sql: Sql, player: Player, day: date, deal: SavedGame | None) -> None:
    """Record that a player has opened a daily in their current server, so that it counts there.

    `deal` is the player's game, or None for the Daily Puzzle.
    """
    await members.remember(sql, player)
    key, game = (deal.deal.variant.solitaire.key, deal.id) if deal else (PUZZLE, None)
    if player.guild and await store.add_opening(sql, player.guild, day, player.id, key, game):
        await daily_post.note_play(sql, player.guild, day)
        await posts.day_changed(sql, player.guild)
        if deal:
            await entries.enter(sql, deal, player.guild)


async def _deal_of(services: Services, player: int, day: date, solitaire: Solitaire) -> Deal:
    variant = VARIANTS[solitaire.daily]
    # This deal is only a proposal: another player or process may store one first.
    while not (stored := await store.deal(services.database.read, day, solitaire)):
        drawn = await services.workers.quick.run(
            player, lambda: deal_for_all(services.random, variant)
        )
        async with services.database.write() as sql:
            await store.propose_deal(sql, day, solitaire, drawn.cards, drawn.solution)
    cards, solution = stored
    return Deal(variant, SAME_FOR_ALL, cards, solution=solution)


async def puzzle_of(services: Services, asker: int, day: date) -> Puzzle:
    """Return a day's puzzle, generating and storing it if nobody has asked for it before.

    `asker` is the id of the player or server that the work is queued for.
    """
    while not (puzzle := await store.puzzle(services.database.read, day)):
        made = await services.puzzles.take(asker, PUZZLE_VARIANT, GRADES_FROM_MONDAY[day.weekday()])
        async with services.database.write() as sql:
            await store.propose_puzzle(sql, day, made)
    return puzzle
