"""The home screen, from which every way to play is one tap."""

from collections.abc import Sequence

from bot.actions.daily import OpenDaily, ShowDailies
from bot.actions.deals import ResumeInPrivate
from bot.actions.help import OpenHelp
from bot.actions.settings import OpenSettings
from bot.actions.together import ChooseRace, ChooseSharedTable
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens import status
from bot.screens.deals import difficulty_buttons, name_of
from bot.screens.help import START
from bot.screens.puzzle_buttons import LEARN, PUZZLES, daily_puzzle_button
from bot.screens.screen import Block, Button, Row, Screen, Style, page
from bot.usecases.home import Home
from engine.catalog import SOLITAIRES, Solitaire
from engine.game import Outcome

MOST_UNDER_WAY = 3
WHERE_TO_BEGIN = "New here? Take five tiny lessons, then try Spider in one suit."


def home_page(home: Home) -> Screen:
    """A message has room for 40 components. A section takes two, and one for each button."""
    dailies = [_daily(each, home.dailies.get(each.key)) for each in SOLITAIRES.values()]
    return page(
        "## Solitaire" + f"\n-# {WHERE_TO_BEGIN}" * home.is_newcomer,
        *([Row([LEARN])] if home.is_newcomer else []),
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
            [daily_puzzle_button(home.daily_puzzle), PUZZLES],
        ),
        Row([Button("Help", OpenHelp(START)), Button("Settings", OpenSettings())]),
    )


def section(heading: str, buttons: Sequence[Button]) -> list[Block]:
    return [heading, Row(buttons)] if buttons else []


def _under_way(games: Sequence[SavedGame]) -> list[Block]:
    heading, older = "**Carry on**", games[MOST_UNDER_WAY:]
    if older:
        keys = dict.fromkeys(saved.deal.variant.solitaire.key for saved in older)
        heading += f"\n-# {len(older)} more: " + ", ".join(f"`/{key} resume`" for key in keys)
    return section(heading, [_resume(saved) for saved in games[:MOST_UNDER_WAY]])


def _resume(saved: SavedGame) -> Button:
    if saved.seat.day or not saved.kind.counted:
        label = f"{saved.deal.variant.solitaire.title} {name_of(saved)}"
    else:
        label = f"{status.title(saved)} · {count(saved.game.tally.moves, 'move')}"
    return Button(label, ResumeInPrivate(saved.at), Style.GOOD)


def _daily(solitaire: Solitaire, attempt: SavedGame | None) -> Button:
    outcome = attempt.game.outcome if attempt else None
    label = solitaire.title + " ✓" * (outcome is Outcome.WON)
    return Button(label, OpenDaily(solitaire), Style.PLAIN if outcome else Style.MAIN)
