"""The list of a player's finished games."""

from collections.abc import Sequence

from bot.actions.review import HistoryPage, OpenReview
from bot.model.days import moment
from bot.model.saved_game import SavedGame
from bot.screens import status
from bot.screens.deals import home_button, play_button
from bot.screens.figures import effort
from bot.screens.screen import Aside, Button, Row, Screen, page
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES
from engine.language import say


def history_page(games: Sequence[SavedGame], number: int, more: bool) -> Screen:
    title = "## " + say("Your games")
    if not games:
        buttons = [
            play_button(each, say("Play {game}", game=each.title)) for each in SOLITAIRES.values()
        ]
        return page(
            title + "\n" + say("Games that you win or resign are listed here."),
            Row([*buttons, home_button()]),
        )
    paging = [
        Button(say("Newer"), HistoryPage(number - 1), enabled=number > 0),
        Button(say("Older"), HistoryPage(number + 1), enabled=more),
    ]
    buttons = paging if number or more else []
    return page(title, *map(_entry, games), Row([*buttons, home_button()]))


def _entry(saved: SavedGame) -> Aside:
    if saved.game.outcome is Outcome.WON:
        result = "🏆 " + say("Won in {time}", time=effort(saved.rank_key._replace(helped=False)))
    else:
        result = say("Resigned")
    heading = status.heading(status.title(saved), status.facts(saved))
    return Aside(
        f"{heading}\n{result} · {moment(saved.game.last_at, 'R')}",
        Button(say("Review"), OpenReview(saved.id)),
    )
