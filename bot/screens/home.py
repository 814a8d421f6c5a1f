"""The home screen, from which every way to play is one tap."""

from collections.abc import Sequence

from bot.actions.daily import OpenDaily, ShowDailies
from bot.actions.help import OpenHelp
from bot.actions.races import ChooseRace, ChooseSharedTable
from bot.actions.review import HistoryPage
from bot.actions.settings import OpenSettings
from bot.model.saved_game import SavedGame
from bot.screens.deals import (
    daily_puzzle_button,
    difficulty_buttons,
    learn_button,
    puzzles_button,
    resume_buttons,
)
from bot.screens.help import START
from bot.screens.screen import Block, Button, Row, Screen, Style, page
from bot.usecases.home import Home
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES, Solitaire

MOST_UNDER_WAY = 3
WHERE_TO_BEGIN = "New to Spider? Take five tiny lessons, then try one suit."


def home_page(home: Home) -> Screen:
    """A message has room for 40 components. A section takes two, and one for each button."""
    dailies = [_daily(each, home.dailies.get(each.key)) for each in SOLITAIRES.values()]
    opening: list[Block] = ["## Solitaire"]
    if home.is_newcomer:
        opening = [f"## Solitaire\n-# {WHERE_TO_BEGIN}", Row([learn_button()])]
    return page(
        *opening,
        *_under_way(home.under_way),
        *(
            block
            for each in SOLITAIRES.values()
            for block in section(f"**{each.title}**", difficulty_buttons(each))
        ),
        *section(
            "**Daily Deal**\n-# The same cards for everyone. One attempt, against the clock.",
            [*dailies, Button("Standings", ShowDailies())],
        ),
        *section(
            "**Play with this channel**",
            [Button("Race", ChooseRace()), Button("Shared table", ChooseSharedTable())],
        ),
        *section(
            "**Spider puzzles**\n-# Reach a goal in a few moves.",
            [daily_puzzle_button(home.daily_puzzle), puzzles_button()],
        ),
        Row(
            [
                Button("Help", OpenHelp(START)),
                Button("History", HistoryPage(0)),
                Button("Settings", OpenSettings()),
            ]
        ),
    )


def section(heading: str, buttons: Sequence[Button]) -> list[Block]:
    return [heading, Row(buttons)] if buttons else []


def _under_way(games: Sequence[SavedGame]) -> list[Block]:
    heading, older = "**Carry on**", games[MOST_UNDER_WAY:]
    if older:
        keys = dict.fromkeys(saved.deal.variant.solitaire.key for saved in older)
        heading += f"\n-# {len(older)} more: " + ", ".join(f"`/{key} resume`" for key in keys)
    return section(heading, resume_buttons(games[:MOST_UNDER_WAY]))


def _daily(solitaire: Solitaire, attempt: SavedGame | None) -> Button:
    outcome = attempt.game.outcome if attempt else None
    label = f"{solitaire.title} ✓" if outcome is Outcome.WON else solitaire.title
    return Button(label, OpenDaily(solitaire), Style.PLAIN if outcome else Style.MAIN)
