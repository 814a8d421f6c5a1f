"""Dealing games, and finding those that are under way."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from bot.model.days import Calendar
from bot.model.kinds import ORDINARY
from bot.model.refusal import Refusal
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.store import daily_post, games, players
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.payout import note_dealt, record
from bot.usecases.services import Player, Services
from engine.games.catalog import Options, Solitaire, Variant
from engine.shuffle import DEAL_NUMBERS, UnknownDeal, shuffle
from engine.solve.answer import Budget, Result
from engine.solve.solver import solve
from engine.turns import Act, Turn

CHOSEN_BUDGET = Budget(1000)
QUICK_BUDGET = Budget(40)
"""The solver's budget for a first try at a deal. It is small, because trying another random deal is
quicker than solving a hard one.
"""

SAME_FOR_ALL = Options(auto_move=True)
"""The options of every deal that several players share. Auto-move saves time, so all have it on."""


class WouldReplace(Exception):
    """Raised when a new game would end one with moves in it, and the player has not yet agreed."""

    def __init__(self, current: SavedGame) -> None:
        self.current = current


class NeverPlayed(Exception):
    """Raised before a ranked attempt starts for someone who has never played this solitaire."""

    def __init__(self, seat: Seat, variant: Variant) -> None:
        self.seat, self.variant = seat, variant


async def new_game(
    services: Services, player: Player, variant: Variant, number: int | None = None
) -> SavedGame:
    """Deal an ordinary game."""
    if number is not None and number not in DEAL_NUMBERS:
        raise Refusal(str(UnknownDeal()))
    _check_may_replace(await ordinary_game(services, player.id, variant.solitaire), player)
    options = await options_for(services, player.id, variant, number)
    if number is None:
        deal = await _unseen_deal(services, player.id, variant, options)
    else:
        deal = await _chosen_deal(services, player.id, variant, options, number)
    async with services.database.write() as sql:
        return await start_game(
            sql, services.calendar, player, Seat(player.id, player.guild), deal, services.clock()
        )


async def start_game(
    sql: Sql, calendar: Calendar, player: Player, seat: Seat, deal: Deal, now: float
) -> SavedGame:
    """Create and save a new game of `deal`, and resign the game that it replaces, if any.

    Raises `NeverPlayed` or `WouldReplace` if the player must be asked first.
    """
    solitaire = deal.variant.solitaire
    may_need_welcome = seat.kind.one_attempt and not player.agreed.start
    if may_need_welcome and not await games.has_played(sql, player.id, solitaire):
        raise NeverPlayed(seat, deal.variant)
    await members.remember(sql, player)
    await daily_post.note_play(sql, seat.guild, calendar.today(now))
    if seat.kind.one_at_a_time:
        current = await games.unfinished(sql, player.id, solitaire, seat.kind)
        _check_may_replace(current, player)
        if current:
            await record(sql, calendar, current.after(Turn(Act.RESIGN, now)))
    await note_dealt(sql, player.id, deal)
    saved = await games.add(sql, seat, deal, now)
    # A game that is played on from a review copies its opening moves, including auto-move's.
    return (
        await record(sql, calendar, saved.after_first_auto_moves(now))
        if seat.kind.from_the_deal
        else saved
    )


async def options_for(
    services: Services, player: int, variant: Variant, number: int | None
) -> Options:
    options = variant.solitaire.fit(
        (await players.settings(services.database.read, player)).options
    )
    return options if number is None else options._replace(any_deal=False)


async def usual_variant(services: Services, player: int, solitaire: Solitaire) -> Variant:
    last = await games.last_variant(services.database.read, player, solitaire)
    return last or solitaire.variants[0]


async def under_way(services: Services, player: int, solitaire: Solitaire) -> list[SavedGame]:
    """Return the player's unfinished games: the ordinary one first, and late ones last."""
    return await games.all_unfinished(services.database.read, player, solitaire)


async def to_resume(
    services: Services, player: int, solitaire: Solitaire, *, public: bool
) -> list[SavedGame]:
    """Return the player's unfinished games, starting with the one that `resume` opens.

    That is the game that they last touched, unless it is late. With `public`, a game that may be
    shown in a channel comes before it.
    """
    last = await games.last_touched(services.database.read, player, solitaire, undos=0)

    def order(saved: SavedGame) -> tuple[bool, bool]:
        is_current = last is not None and saved.id == last.id and not saved.late
        return not (public and saved.kind.may_be_public), not is_current

    return sorted(await under_way(services, player, solitaire), key=order)


async def ordinary_game(services: Services, player: int, solitaire: Solitaire) -> SavedGame | None:
    return await games.unfinished(services.database.read, player, solitaire, ORDINARY)


async def already_dealt(
    services: Services, player: int, variant: Variant, number: int | None, after: int
) -> SavedGame | None:
    """Return the untouched game that the first click of a double click dealt, or None.

    It must have the variant, options and number asked for, and an id greater than `after`.
    """
    saved = await ordinary_game(services, player, variant.solitaire)
    if saved is None or saved.id <= after or saved.game.tally.moves:
        return None
    asked = variant, await options_for(services, player, variant, number), number
    return saved if (saved.deal.variant, saved.deal.options, saved.shown_number) == asked else None


async def pick_up(services: Services, saved: SavedGame) -> SavedGame:
    """Mark the game as last touched, so that typed moves, `resume` and the browser go to it."""
    async with services.database.write() as sql:
        await games.touch(sql, saved)
    return saved


async def _unseen_deal(services: Services, player: int, variant: Variant, options: Options) -> Deal:
    while True:
        deal = await services.workers.quick.run(
            player, lambda: numbered_deal(services.random, variant, options)
        )
        if not await games.has_seen(services.database.read, player, deal):
            return deal


async def _chosen_deal(
    services: Services, player: int, variant: Variant, options: Options, number: int
) -> Deal:
    rules, workers = variant.rules(options.relaxed), services.workers
    cards = shuffle(rules.deck, number)
    search = partial(solve, rules, rules.lay_out(cards))
    # Most deals are solved at once, so try the quick queue before waiting behind Rescues.
    answer = await workers.quick.run(player, partial(search, QUICK_BUDGET))
    if answer.result is Result.UNKNOWN:
        answer = await workers.slow.run(player, partial(search, CHOSEN_BUDGET))
    return Deal(
        variant,
        options,
        cards,
        number,
        chosen=True,
        unsolved=answer.result is not Result.WON,
        solution=answer.moves,
    )


def _check_may_replace(current: SavedGame | None, player: Player) -> None:
    if current and current.has_stake and player.agreed.replacing != current.at:
        raise WouldReplace(current)


def numbered_deal(random: Random, variant: Variant, options: Options) -> Deal:
    def draw() -> Deal:
        number = random.choice(DEAL_NUMBERS)
        return Deal(variant, options, shuffle(variant.rules().deck, number), number)

    return draw() if options.any_deal else _solvable(draw)


def deal_for_all(random: Random, variant: Variant) -> Deal:
    """Return a solvable random deal for several players to share.

    It has no deal number, so nobody can look up the hidden cards from the visible ones.
    """
    deck = variant.rules().deck
    return _solvable(lambda: Deal(variant, SAME_FOR_ALL, tuple(random.sample(deck, len(deck)))))


def _solvable(draw: Callable[[], Deal]) -> Deal:
    while True:
        deal = draw()
        answer = solve(deal.rules, deal.rules.lay_out(deal.cards), QUICK_BUDGET)
        if answer.result is Result.WON:
            return replace(deal, solution=answer.moves)
