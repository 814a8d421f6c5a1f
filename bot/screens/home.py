"""The Home screen, which has a button for every way to play."""

from collections.abc import Sequence

from bot.actions.browser import PlayInBrowser
from bot.actions.daily import OpenDaily, ShowDailies
from bot.actions.deals import ResumeInPrivate
from bot.actions.help import OpenHelp
from bot.actions.leaderboards import OpenBoard, OpenStats
from bot.actions.races import ChooseRace, ChooseSharedTable
from bot.actions.review import HistoryPage
from bot.actions.settings import OpenSettings
from bot.model.boards import DAILY_BOARD, Period
from bot.model.saved_game import SavedGame
from bot.model.saved_puzzle import SavedPuzzle
from bot.render.words import duration
from bot.screens.deals import (
    difficulty_buttons,
    learn_button,
    puzzles_button,
    resume_buttons,
    resume_details,
    todays_puzzle_button,
)
from bot.screens.figures import streak
from bot.screens.help import START
from bot.screens.screen import Button, Row, Screen, Shelf, Style, Tile, page
from bot.usecases.home import Home
from engine.cards import Card, read_cards
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES, SPIDER, Solitaire
from engine.language import say
from engine.puzzles.attempt import Ending
from engine.puzzles.notation import FACE_DOWN

_ART = {
    "spider-1": "KS QS JS",
    "spider-2": "KS QH JS",
    "spider-4": "KC QD JH TS",
    "klondike-1": "## AH",
    "klondike-3": "## 9C 4D AH",
    "freecell": "AC AD AH AS",
    "puzzle": "## ## 7S",
    "lessons": "3S 2S AS",
}


def home_page(home: Home, *, offers_browser: bool) -> Screen:
    """Build the Home screen.

    At its fullest it uses all 40 components that a Discord message may have. A shelf takes two, and
    one more for each tile.
    """
    lessons = Tile(learn_button(), _art("lessons"))
    advice = say("Take five tiny lessons, then try one suit.")
    to_begin = Shelf(say("New to Spider?"), [lessons], advice, leads=True)
    more = [
        Tile(puzzles_button(), _art("puzzle")),
        Tile(Button(say("Race"), ChooseRace())),
        Tile(Button(say("Shared table"), ChooseSharedTable())),
    ]
    if not home.is_newcomer:
        more.append(lessons._replace(button=lessons.button._replace(style=Style.PLAIN)))
    figures = [
        Button(say("Standings"), ShowDailies()),
        Button(say("Leaderboard"), OpenBoard(DAILY_BOARD, Period.WEEK)),
        Button(say("Stats"), OpenStats(SPIDER)),
        Button(say("History"), HistoryPage(0)),
    ]
    last = [Button(say("Help"), OpenHelp(START)), Button(say("Settings"), OpenSettings())]
    if offers_browser:
        last.insert(0, Button(say("Play in browser"), PlayInBrowser(), Style.GOOD))
    return page(
        to_begin if home.is_newcomer else "## " + say("Solitaire"),
        *_under_way(home.under_way, foremost=2 if home.is_newcomer else 3),
        _today(home),
        *map(_game, SOLITAIRES.values()),
        Shelf(say("More ways to play"), more),
        Row(figures),
        Row(last),
    )


def _art(name: str) -> list[Card | None]:
    return [None if code == FACE_DOWN else read_cards(code)[0] for code in _ART[name].split()]


def _under_way(games: Sequence[SavedGame], foremost: int) -> list[Shelf]:
    def tile(button: Button, saved: SavedGame) -> Tile:
        variant = saved.deal.variant
        command = f"/{variant.solitaire.key} resume"
        return Tile(button, _art(variant.key), resume_details(saved), command=command)

    tiles = list(map(tile, resume_buttons(games), games))
    shelf = Shelf(say("Carry on"), tiles, leads=True, foremost=foremost, captions_in_chat=True)
    return [shelf] if tiles else []


def _today(home: Home) -> Shelf:
    heading = f"{say('Today')} · {streak(home.streak)}" if home.streak else say("Today")
    note = say("The same puzzle and deals for everyone. A deal is one attempt, against the clock.")
    deals = [_daily(each, home.dailies.get(each.key)) for each in SOLITAIRES.values()]
    return Shelf(heading, [_daily_puzzle(home.daily_puzzle), *deals], note, leads=True)


def _daily_puzzle(saved: SavedPuzzle | None) -> Tile:
    tile = Tile(todays_puzzle_button(), _art("puzzle"))
    if saved is None:
        return tile
    if saved.attempt.ending is None:
        return tile._replace(caption=say("Under way"))
    if saved.attempt.ending is Ending.SOLVED:
        return _over(tile, say("Solved"), is_done=True)
    return _over(tile, say("Answer seen"), is_done=False)


def _daily(solitaire: Solitaire, saved: SavedGame | None) -> Tile:
    tile = Tile(Button(solitaire.title, OpenDaily(solitaire), Style.MAIN), _art(solitaire.daily))
    if saved is None:
        return tile
    if saved.game.outcome is None:
        return tile._replace(caption=say("Under way"))
    # After midnight, the daily's own button would start the next day's clock.
    tile = tile._replace(button=Button(solitaire.title, ResumeInPrivate(saved.at)))
    if saved.game.outcome is Outcome.WON:
        return _over(tile, say("Won in {time}", time=duration(saved.seconds)), is_done=True)
    return _over(tile, say("Resigned"), is_done=False)


def _over(tile: Tile, caption: str, *, is_done: bool) -> Tile:
    return Tile(tile.button._replace(style=Style.PLAIN), tile.cards, caption, is_done)


def _game(solitaire: Solitaire) -> Shelf:
    buttons = zip(difficulty_buttons(solitaire), solitaire.variants, strict=True)
    return Shelf(solitaire.title, [Tile(button, _art(each.key)) for button, each in buttons])
