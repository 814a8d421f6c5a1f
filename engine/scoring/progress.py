"""A game's progress as a percentage, which reveals nothing about any card."""

from collections.abc import Sequence
from itertools import accumulate

from engine.cards import KING
from engine.game import Game, deal
from engine.rules import Rules
from engine.table import Table
from engine.turns import Turn


def progress(rules: Rules, start: Table, table: Table) -> int:
    """Return the progress from `start` to `table`, from 0 at the deal to 100 for a win.

    A card counts one for being turned over, one for continuing a run, and two for going to a
    foundation or leaving in a build. Dealing or drawing cards earns nothing by itself.
    """
    begun, whole = _credit(rules, start), 2 * len(rules.deck)
    return max(0, 100 * (_credit(rules, table) - begun) // (whole - begun))


def furthest(game: Game, turns: Sequence[Turn]) -> int:
    """Return the highest progress that a game ever reached, even if it was later undone."""
    dealt = deal(game.rules, game.cards, game.dealt_at)
    return max(map(progress_of, accumulate(turns, Game.after, initial=dealt)))


def progress_of(game: Game) -> int:
    # Aces that auto-move sends to the foundations at the deal are not the player's progress.
    return progress(game.rules, game.start.table, game.table) if game.depth else 0


def _credit(rules: Rules, table: Table) -> int:
    in_runs = 0
    for _, up in table.columns:
        while up:
            length = rules.run_length(up)
            in_runs, up = in_runs + length - 1, up[:-length]
    cleared = sum(table.foundations) + KING * len(table.builds)
    return 2 * cleared + in_runs - table.face_down()
