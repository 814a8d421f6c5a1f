"""What a win earned and where that counted, and what help would take from it."""

from fractions import Fraction

from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.store.entries import BEST_A_DAY, Entry
from bot.store.results import DAILY
from bot.usecases.points import Earnings
from engine.catalog import SOLITAIRES
from engine.game import FREE_HINTS, Tally
from engine.scoring import FACTORS, HINT_COST, RESCUE_COST, Points, paid_hints, share_left

BOARDS = {key: solitaire.title for key, solitaire in SOLITAIRES.items()} | {DAILY: "Daily Deal"}
NOT_HERE = "This win is on no board here."
"""For a table that the channel sees. An admin's reasons are not the channel's business."""


def percent(share: Fraction) -> str:
    return f"{float(share):.0%}"


def factor(name: str) -> str:
    return f"×{float(FACTORS[name])}"


def earnings(saved: SavedGame, earned: Earnings) -> str:
    """The points, one line on where they counted or why they did not, and the sum behind them."""
    if not earned.points:
        return f"{_why_nothing(saved)}."
    lines = [f"**{count(earned.points, 'point')}**", f"{_where(saved, earned)}."]
    return "\n".join([*lines, f"-# {_sum(earned.parts)}"] if earned.parts else lines)


def price_of_hint(saved: SavedGame) -> str:
    """This and the next two follow a subject, as in "Rescue costs...". Empty if it is free."""
    return _price(saved, HINT_COST) if saved.game.tally.hints >= FREE_HINTS else ""


def price_of_rescue(saved: SavedGame) -> str:
    return _price(saved, RESCUE_COST)


def price_of_coach(saved: SavedGame) -> str:
    return _price(saved, Fraction(1))


def _price(saved: SavedGame, cost: Fraction) -> str:
    if not saved.has_points_to_lose:
        return _price_of_a_place(saved, cost) if saved.has_place_to_lose else ""
    left = share_left(saved.game.tally)
    if cost >= left:
        price = (
            "all of this game's points" if left == 1 else f"the last {percent(left)} of the points"
        )
    elif left == 1:
        price = f"{percent(cost)} of this game's points"
    else:
        price = f"{percent(cost)} of the points, leaving {percent(left - cost)}"
    if saved.game.tally.assisted:
        return f"costs {price}"
    ranked = ", so it ranks behind every unassisted win" * saved.kind.one_attempt
    return f"costs {price} and makes it assisted{ranked}"


def _price_of_a_place(saved: SavedGame, cost: Fraction) -> str:
    if cost >= share_left(saved.game.tally):
        return "costs this attempt its place in the ranking"
    if saved.game.tally.assisted:
        return ""
    return "makes this attempt assisted, so it ranks behind every unassisted win"


def _why_nothing(saved: SavedGame) -> str:
    tally = saved.game.tally
    if saved.is_late:
        return "Ranking for this deal had closed, so it earns no points and is on no board"
    if not saved.kind.earns_points:
        return f"A {saved.kind.noun} earns no points and is on no board"
    if saved.practice:
        return f"{_why_practice(saved)}. That is practice, so it earns no points and is on no board"
    streak = ", but it keeps your streak" if saved.seat.day else ""
    return f"After {_help_taken(tally)} no points are left, so this win is on no board{streak}"


def _why_practice(saved: SavedGame) -> str:
    if saved.deal.chosen:
        return "You chose this deal by its number"
    if saved.game.tally.revealed:
        return "You asked for the deal number"
    return "These cards were not new to you"


def _help_taken(tally: Tally) -> str:
    if tally.coached:
        return "the coach's help"
    taken = {"hint": tally.hints if paid_hints(tally) else 0, "Rescue": tally.rescues}
    return " and ".join(count(times, what) for what, times in taken.items() if times)


def _where(saved: SavedGame, earned: Earnings) -> str:
    board, entries = f"{BOARDS[earned.board]} board", earned.entries
    here = next((entry for entry in entries if entry.guild == earned.guild), None)
    if here:
        elsewhere = sum(entry.is_shown for entry in entries if entry is not here)
        also = f". It also counts in {count(elsewhere, 'other server')}" if elsewhere else ""
        return _added(here, earned.points, f"this server's {board}") + also
    if len(entries) > 1:
        return f"It is on the {board} in {count(sum(e.is_shown for e in entries), 'server')}"
    if entries:
        how = "opened" if saved.seat.day else "dealt"
        return _added(entries[0], earned.points, f"the {board} of the server where it was {how}")
    if earned.can_still_enter:
        command = f"`/{saved.deal.variant.solitaire.key} daily`"
        return f"It is on no board yet: open it in a server with {command} to count it there"
    return (
        "It counts in your stats, but on no board, since it was not dealt in a server that I am in"
    )


def _added(entry: Entry, points: int, board: str) -> str:
    if entry.barred:
        return f"It is hidden from {board}, because an admin has barred you"
    if entry.void:
        return f"An admin has voided it, so it is not on {board}"
    if entry.gone:
        return f"It is hidden from {board} until you play there again"
    best = f"your best {BEST_A_DAY} wins of the day"
    if not entry.added:
        return f"It added nothing to {board}, which counts only {best}"
    if entry.added < points:
        return f"It added {entry.added:,} to {board}, by replacing the lowest of {best}"
    return f"It added {entry.added:,} to {board}"


def _sum(points: Points) -> str:
    parts = f"{points.win:,} for the win + {points.time:,} for time + {points.moves:,} for moves"
    factors = "".join(f" × {float(FACTORS[name])} {name}" for name in points.factors)
    if points.share < 1:
        factors += f" × {percent(points.share)} left after help"
    return f"({parts}){factors}" if factors else parts
