"""The text under a win about its points, and the leaderboards on which they count."""

from bot.model.boards import BEST_A_DAY, DAILY_BOARD, Entry
from bot.model.saved_game import SavedGame
from bot.render.words import listed
from bot.screens.fair_play import factor
from bot.usecases.endings import GameOver
from engine.games.catalog import SOLITAIRES
from engine.language import Phrase, say, say_plural
from engine.scoring.points import Points

BOARDS = {key: each.name for key, each in SOLITAIRES.items()} | {DAILY_BOARD: Phrase("Daily Deal")}

_FACTOR_NAMES = {"any deal": Phrase("any deal"), "relaxed": Phrase("relaxed")}


def earnings(over: GameOver) -> str:
    """Say where a win's points count and how they add up, or else why it earned none."""
    if not over.points:
        return _why_practice(over.saved)
    return f"{_where(over)}\n-# {_sum(over.parts)}" if over.parts else _where(over)


def _why_practice(saved: SavedGame) -> str:
    if saved.kind.why_no_points:
        return str(saved.kind.why_no_points)
    if saved.deal.chosen:
        return say(
            "You chose this deal by its number, so the game is practice and earns no points."
        )
    if saved.game.tally.helped:
        return say("You took help in this game, so it is practice and earns no points.")
    if saved.late:
        return say(
            "Ranking for this deal had closed, so this game is practice and earns no points."
        )
    return say("These cards were not new to you, so this game is practice and earns no points.")


def _where(over: GameOver) -> str:
    if over.is_sealed:
        return say(
            "This win stays out of your stats, badges and boards until the other player has "
            "joined or the invitation has ended."
        )
    entries, here = over.entries, over.entry_here
    elsewhere = sum(entry.is_shown for entry in entries if entry is not here)
    if here and elsewhere:
        also = say_plural(
            "This win also counts in {n} other server.",
            "This win also counts in {n} other servers.",
            elsewhere,
        )
        return f"{_added(here, over.points)} {also}"
    if here:
        return _added(here, over.points)
    if elsewhere:
        return say_plural(
            "This win counts in {n} server where you played it, and not here.",
            "This win counts in {n} servers where you played it, and not here.",
            elsewhere,
        )
    if entries:
        return say("This win is hidden from the boards of the server where you played it.")
    if over.can_still_enter:
        command = f"/{over.saved.deal.variant.solitaire.key} daily"
        return say(
            "This win is on no board yet. To count it in a server, use `{command}` there.",
            command=command,
        )
    return say(
        "This win counts in your stats, but on no board: "
        "the game was not dealt in a server that I am in."
    )


def _added(entry: Entry, points: int) -> str:
    if entry.barred:
        return say("This win is hidden from this server's boards, because an admin has barred you.")
    if entry.void:
        return say("An admin has voided this win, so it is not on this server's boards.")
    if min(entry.added.values()) == points:
        return say_plural(
            "This win counts on this server's {boards} board.",
            "This win counts on this server's {boards} boards.",
            len(entry.added),
            boards=listed([str(BOARDS[key]) for key in entry.added]),
        )
    sentences = [
        say_plural(
            "This win added {n} point to this server's {board} board.",
            "This win added {n} points to this server's {board} board.",
            added,
            board=BOARDS[key],
        )
        for key, added in entry.added.items()
    ]
    limit = say_plural(
        "A board counts only your best {n} win of a day.",
        "A board counts only your best {n} wins of a day.",
        BEST_A_DAY,
    )
    return " ".join([*sentences, limit])


def _sum(points: Points) -> str:
    # Translators: Each value is a number of points.
    parts = say(
        "{win} for the win + {time} for time + {moves} for moves",
        win=points.win,
        time=points.time,
        moves=points.moves,
    )
    factors = "".join(f" {factor(name)} {_FACTOR_NAMES[name]}" for name in points.factors)
    return f"({parts}){factors}" if factors else parts
