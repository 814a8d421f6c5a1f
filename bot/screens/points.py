"""What a win earned, and where that counted."""

from bot.model.boards import BEST_A_DAY, DAILY_BOARD, Entry
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens.fair_play import factor
from bot.usecases.endings import GameOver
from engine.games.catalog import SOLITAIRES
from engine.scoring.points import Points

BOARDS = {key: each.title for key, each in SOLITAIRES.items()} | {DAILY_BOARD: "Daily Deal"}


def earnings(over: GameOver) -> str:
    """The points, where they counted or why there are none, and the sum behind them."""
    if not over.points:
        return f"{_why_practice(over.saved)}, so it is practice and earns no points."
    lines = [f"**{count(over.points, 'point')}**", _where(over)]
    return "\n".join([*lines, f"-# {_sum(over.parts)}"] if over.parts else lines)


def _why_practice(saved: SavedGame) -> str:
    if not saved.kind.earns_points:
        return "This was not a first attempt at cards drawn for you"
    if saved.deal.chosen:
        return "You chose this deal by its number"
    if saved.game.tally.helped:
        return "You took help in this game"
    return "Ranking for this deal had closed" if saved.late else "These cards were not new to you"


def _where(over: GameOver) -> str:
    entries, here = over.entries, over.entry_here
    elsewhere = sum(entry.is_shown for entry in entries if entry is not here)
    if here and elsewhere:
        return f"{_added(here, over.points)} It also counts in {count(elsewhere, 'other server')}."
    if here:
        return _added(here, over.points)
    if elsewhere:
        return f"It counts in {count(elsewhere, 'server')} where you played it, and not here."
    if entries:
        return "It is hidden from the boards of the server where you played it."
    if over.can_still_enter:
        command = f"`/{over.saved.deal.variant.solitaire.key} daily`"
        return f"It is on no board yet: open it in a server with {command} to count it there."
    return "It counts in your stats, but on no board: it was not dealt in a server that I am in."


def _added(entry: Entry, points: int) -> str:
    if entry.barred:
        return "It is hidden from this server's boards, because an admin has barred you."
    if entry.void:
        return "An admin has voided it, so it is not on this server's boards."
    gains = " and ".join(
        f"{added:,} to this server's {BOARDS[board]} board" for board, added in entry.added.items()
    )
    if min(entry.added.values()) < points:
        return f"It added {gains}. A board counts only your best {BEST_A_DAY} wins of a day."
    return f"It added {gains}."


def _sum(points: Points) -> str:
    parts = f"{points.win:,} for the win + {points.time:,} for time + {points.moves:,} for moves"
    factors = "".join(f" {factor(name)} {name}" for name in points.factors)
    return f"({parts}){factors}" if factors else parts
