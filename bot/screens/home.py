"""The home screen, from which every way to play is one tap."""

from collections.abc import Sequence

from bot.actions.daily import OpenDaily, ShowDailies
from bot.actions.help import OpenHelp
from bot.actions.leaderboards import OpenBoard, OpenStats
from bot.actions.races import ChooseRace, ChooseSharedTable
from bot.actions.review import HistoryPage
from bot.actions.settings import OpenSettings
from bot.model.boards import DAILY_BOARD, Period
from bot.model.saved_game import SavedGame
from bot.screens.deals import (
    daily_puzzle_button,
    difficulty_buttons,
    learn_button,
    puzzles_button,
    resume_buttons,
)
from bot.screens.figures import streak
from bot.screens.help import START
from bot.screens.screen import Block, Button, Row, Screen, Style, page
from bot.usecases.home import Home
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES, SPIDER, Solitaire
from engine.language import Phrase, say, say_plural

MOST_UNDER_WAY = 3
WHERE_TO_BEGIN = Phrase("New to Spider? Take five tiny lessons, then try one suit.")


def home_page(home: Home) -> Screen:
    """A message has room for 40 components. A section takes two, and one for each button."""
    title = "## " + say("Solitaire")
    opening: list[Block] = [title]
    if home.is_newcomer:
        opening = [f"{title}\n-# {WHERE_TO_BEGIN}", Row([learn_button()])]
    return page(
        *opening,
        *_under_way(home.under_way),
        *_today(home),
        *(
            block
            for each in SOLITAIRES.values()
            for block in section(_heading(each.title), difficulty_buttons(each))
        ),
        *section(
            _heading(say("More ways to play")),
            [
                puzzles_button(),
                Button(say("Race"), ChooseRace()),
                Button(say("Shared table"), ChooseSharedTable()),
            ],
        ),
        Row(
            [
                Button(say("Standings"), ShowDailies()),
                Button(say("Leaderboard"), OpenBoard(DAILY_BOARD, Period.WEEK)),
                Button(say("Stats"), OpenStats(SPIDER)),
            ]
        ),
        Row(
            [
                Button(say("Help"), OpenHelp(START)),
                Button(say("History"), HistoryPage(0)),
                Button(say("Settings"), OpenSettings()),
            ]
        ),
    )


def section(heading: str, buttons: Sequence[Button]) -> list[Block]:
    return [heading, Row(buttons)] if buttons else []


def _heading(title: str, note: str = "") -> str:
    return f"**{title}**\n-# {note}" if note else f"**{title}**"


def _under_way(games: Sequence[SavedGame]) -> list[Block]:
    note = ""
    if older := games[MOST_UNDER_WAY:]:
        keys = dict.fromkeys(saved.deal.variant.solitaire.key for saved in older)
        commands = ", ".join(f"`/{key} resume`" for key in keys)
        # Translators: Further unfinished games, and the commands that bring them back.
        note = say_plural(
            "{n} more: {commands}", "{n} more: {commands}", len(older), commands=commands
        )
    return section(_heading(say("Carry on"), note), resume_buttons(games[:MOST_UNDER_WAY]))


def _today(home: Home) -> list[Block]:
    heading = f"**{say('Today')}**"
    if home.streak:
        heading += f" · {streak(home.streak)}"
    note = say("The same puzzle and deals for everyone. A deal is one attempt, against the clock.")
    deals = [_daily(each, home.dailies.get(each.key)) for each in SOLITAIRES.values()]
    return section(f"{heading}\n-# {note}", [daily_puzzle_button(home.daily_puzzle), *deals])


def _daily(solitaire: Solitaire, attempt: SavedGame | None) -> Button:
    outcome = attempt.game.outcome if attempt else None
    label = f"{solitaire.title} ✓" if outcome is Outcome.WON else solitaire.title
    return Button(label, OpenDaily(solitaire), Style.PLAIN if outcome else Style.MAIN)
