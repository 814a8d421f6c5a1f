"""Loading the game that a click is for and saving its turns, with checks of owner and revision."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from bot.model.refusal import Refusal
from bot.model.saved_game import Revision, SavedGame
from bot.runtime.workers import Busy
from bot.store import games, players, together
from bot.usecases import members
from bot.usecases.payout import record
from bot.usecases.services import Player, Services
from engine.game import MOST_TURNS, Game, Outcome
from engine.games.catalog import Variant
from engine.language import Phrase, Words
from engine.piles import IllegalMove
from engine.scoring.progress import furthest
from engine.turns import Act

GONE = Phrase(
    "That game has been erased, or is too old to be kept. "
    "`/solitaire help` shows how to start another."
)
NOT_TO_END = Phrase("Only whoever started this table, or an admin, can restart or end it.")
STALE = Phrase(
    "That press was for an earlier position, so it changed nothing. Here is the table as it is now."
)
GUESTS_MOVES = 1000
"""The most moves that each guest may make at a shared table. A guest is anyone but the table's
starter or an admin.
"""


class Click(NamedTuple):
    """Who pressed a control, and the game and revision that the control was drawn for."""

    by: Player
    at: Revision
    is_admin: bool = False

    def is_guest_at(self, saved: SavedGame) -> bool:
        return not (self.is_admin or self.by.id == saved.seat.player)


class NotYours(Refusal):
    def __init__(self, variant: Variant) -> None:
        super().__init__(Phrase("That is someone else's game, and only they can play it."))
        self.variant = variant


class RefusedAtTable(Refusal):
    """A refusal that is shown as a warning on the game's current table."""

    def __init__(self, saved: SavedGame, message: Words) -> None:
        super().__init__(message)
        self.saved = saved


class Stale(RefusedAtTable):
    """Raised when the game has had more turns since the pressed control was drawn."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved, STALE)


class NotForGuests(Refusal):
    """Raised when a guest tries something that only a shared table's starter or an admin may do."""


async def load_own(services: Services, player: int, game: int, undos: int = 0) -> SavedGame:
    """Load a game at its latest revision. Refuses if it is gone, or is another player's own game.

    `undos` is how many turns to load for Undo and Redo.
    """
    saved = await games.load(services.database.read, game, undos)
    if saved is None:
        raise Refusal(GONE)
    if saved.kind.anyone_moves:
        return replace(saved, settings=await players.settings(services.database.read, player))
    if saved.seat.player != player:
        raise NotYours(saved.deal.variant)
    return saved


async def load_current(services: Services, click: Click, undos: int = 0) -> SavedGame:
    """Load the game that a click is for. Raises `Stale` if it has had more turns since."""
    saved = await load_own(services, click.by.id, click.at.game, undos)
    if saved.kind.anyone_moves:
        await members.check_not_barred(services.database.read, click.by)
    if saved.at != click.at:
        raise Stale(saved)
    return saved


@contextmanager
def at_table(saved: SavedGame) -> Iterator[None]:
    """Turn `IllegalMove` or `Busy` into a refusal that is shown on the table of `saved`."""
    try:
        yield
    except (IllegalMove, Busy) as refusal:
        raise RefusedAtTable(saved, refusal.args[0]) from refusal


async def commit(services: Services, click: Click, played: SavedGame) -> SavedGame:
    """Save a click's new turns in one transaction. Raises `Stale` if another click came first."""
    rows = await games.rows_for(played.game, played.unsaved)
    try:
        async with services.database.write() as sql:
            saved = await record(sql, services.calendar, played, rows)
            if played.kind.anyone_moves and (before := played.stored):
                await members.remember(sql, click.by)
                moves = await together.credit(sql, saved, click.by.id, before)
                if click.is_guest_at(saved):
                    _check_guest(played, before, moves)
    except games.RevisionConflict:
        raise Stale(await load_own(services, click.by.id, played.id)) from None
    return saved


def _check_guest(played: SavedGame, before: Game, moves: int) -> None:
    """Refuse a guest's turns that would throw away a shared table's play or use up its turns.

    A guest may not restart, resign, undo more than the last turn, make over `GUESTS_MOVES` moves,
    or play when the table is near its limit of turns.
    """
    undone = before.ahead
    for turn in played.unsaved:
        if turn.act in (Act.RESTART, Act.RESIGN):
            raise NotForGuests(NOT_TO_END)
        if turn.act is Act.UNDO:
            undone += turn.back
            if undone > 1:
                raise NotForGuests(
                    Phrase(
                        "Only whoever started this table, or an admin, can take back more than "
                        "the last turn."
                    )
                )
        elif turn.act in (Act.REDO, Act.FORWARD):
            undone -= turn.back
        elif turn.moves:
            undone = 0
    if moves > GUESTS_MOVES:
        raise NotForGuests(
            Phrase(
                "Only whoever started this table, or an admin, can make more than {most} moves at "
                "it.",
                most=GUESTS_MOVES,
            )
        )
    if played.revision > MOST_TURNS - GUESTS_MOVES:
        raise NotForGuests(
            Phrase(
                "Only whoever started this table, or an admin, can play the few turns that it has "
                "left."
            )
        )


async def furthest_of(services: Services, saved: SavedGame) -> int:
    if saved.game.outcome is Outcome.WON:
        return 100
    turns = await games.log(services.database.report, saved)
    return await asyncio.to_thread(furthest, saved.game, turns)
