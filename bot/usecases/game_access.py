"""From a click to its game and back to the database: whose it is, and at which revision."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from bot.model.refusal import Refusal
from bot.model.saved_game import Presser, SavedGame
from bot.runtime.workers import Busy
from bot.store import games, races, together
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.payout import settle
from bot.usecases.services import Player, Services
from engine.catalog import Variant
from engine.piles import IllegalMove
from engine.turns import Act

GONE = (
    "That game has been erased, or is too old to be kept. "
    "`/solitaire help` shows how to start another."
)
STALE = "That was for an earlier position, so it changed nothing. Here is the table as it is now."


class Click(NamedTuple):
    """Who pressed a control, and the game and revision that it was drawn for."""

    player: int
    game: int
    revision: int
    by: Player | None = None
    """The player with their names, which a shared table needs."""
    is_admin: bool = False


class NotYours(Refusal):
    def __init__(self, variant: Variant) -> None:
        super().__init__("That is someone else's game, and only they can play it.")
        self.variant = variant


class RefusedAtTable(Refusal):
    """A refusal that is shown on the table as it now stands."""

    def __init__(self, saved: SavedGame, message: str) -> None:
        super().__init__(message)
        self.saved = saved


class Stale(RefusedAtTable):
    """The game has moved on since the control was drawn."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved, STALE)


async def load_own(services: Services, player: int, game: int, undos: int = 0) -> SavedGame:
    """A game that the player may play, at whatever revision it has reached."""
    saved = await games.load(services.database.read, game, undos)
    if saved is None:
        raise Refusal(GONE)
    if saved.seat.player != player and not saved.kind.anyone_moves:
        raise NotYours(saved.deal.variant)
    return replace(saved, seen_at=services.clock())


async def load_current(services: Services, click: Click, undos: int = 0) -> SavedGame:
    """The game that a click is for, provided that it still stands as the player saw it."""
    saved = await load_own(services, click.player, click.game, undos)
    if saved.revision != click.revision:
        raise Stale(saved)
    if not saved.kind.anyone_moves:
        return saved
    if click.by:
        await members.introduce(services, click.by)
    may_end = click.is_admin or click.player == saved.seat.player
    return replace(saved, presser=Presser(click.player, may_end, saved.game.tally.moves))


def check_may_end(saved: SavedGame) -> None:
    if saved.presser and not saved.presser.may_end:
        raise Refusal("Only whoever started this table, or an admin, can restart or end it.")


@contextmanager
def at_table(saved: SavedGame) -> Iterator[None]:
    """Show a broken rule or a full queue on the unchanged table."""
    try:
        yield
    except (IllegalMove, Busy) as refusal:
        raise RefusedAtTable(saved, str(refusal)) from refusal


async def record(sql: Sql, saved: SavedGame) -> SavedGame | None:
    """Save a game's new turns, and all that follows if they end it. None if it has moved on."""
    recorded = await games.save(sql, saved)
    if recorded is None or not saved.unsaved:
        return recorded
    if (presser := saved.presser) and saved.game.last_act is not Act.HINT:
        moves = saved.game.tally.moves - presser.moves_before
        await together.credit(sql, recorded, presser.player, moves)
    # The race's own row may be closed some time after its deadline, as when the bot was down.
    if (race := saved.seat.race) and not recorded.is_closed(recorded.game.last_at):
        await races.advance(sql, recorded)
        if recorded.game.outcome:
            await races.close_if_both_are_done(sql, race, recorded.game.last_at)
    if recorded.game.outcome:
        await settle(sql, recorded)
    return recorded


async def commit(services: Services, saved: SavedGame) -> SavedGame:
    for turn in saved.unsaved:
        # Going back to the first layout is a restart by another name.
        if turn.act in (Act.RESTART, Act.RESIGN) or (turn.back > 1 and not saved.game.depth):
            check_may_end(saved)
    async with services.database.write() as sql:
        recorded = await record(sql, saved)
    if recorded is None:
        raise Stale(await load_own(services, saved.seat.player, saved.id))
    return recorded
