"""A player's finished games, each with its review."""

from collections.abc import Sequence

from bot.actions.history import HistoryPage
from bot.actions.review import OpenReview
from bot.model.saved_game import SavedGame
from bot.render.words import duration
from bot.screens import status
from bot.screens.deals import HOME, play_button
from bot.screens.screen import Aside, Button, Row, Screen, page
from engine.catalog import SOLITAIRES
from engine.game import Outcome


def history_page(games: Sequence[SavedGame], number: int, more: bool) -> Screen:
    if not games:
        buttons = [play_button(each, f"Play {each.title}") for each in SOLITAIRES.values()]
        return page(
            "## Your games\nGames that you win or resign are listed here.", Row([*buttons, HOME])
        )
    paging = [
        Button("Newer", HistoryPage(number - 1), enabled=number > 0),
        Button("Older", HistoryPage(number + 1), enabled=more),
    ]
    buttons = paging if number or more else []
    return page("## Your games", *map(_entry, games), Row([*buttons, HOME]))


def _entry(saved: SavedGame) -> Aside:
    won = saved.game.outcome is Outcome.WON
    result = f"🏆 Won in {duration(saved.seconds)}" if won else "Resigned"
    return Aside(
        f"{status.headline(saved)}\n{result} · <t:{saved.game.last_at:.0f}:R>",
        Button("Review", OpenReview(saved.id)),
    )
