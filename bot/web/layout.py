"""Arranging a screen's blocks as a page in the browser."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.actions.action import Action
from bot.actions.deals import OpenHome
from bot.actions.play import BackToTable
from bot.actions.puzzles import BackToPuzzle
from bot.handlers.router import needs_a_channel
from bot.screens.moves import other_moves
from bot.screens.screen import (
    Aside,
    Block,
    Button,
    CardTable,
    Controls,
    Row,
    Screen,
    Select,
    Shelf,
    Step,
    Study,
    Style,
    Wording,
)
from engine.controls.stock import stock_cards
from engine.language import say
from engine.table import Table


class Frame(StrEnum):
    """The four layouts of a page.

    They are for a game in play, a game that has ended, positions to step through (a study), and a
    screen without cards (a sheet).
    """

    TABLE = auto()
    ENDING = auto()
    STUDY = auto()
    SHEET = auto()


class PageLayout(NamedTuple):
    frame: Frame
    cards: CardTable | None = None
    study: Study | None = None
    steps: Sequence[Step] = ()
    news: Sequence[Block] = ()
    """The text shown beside the cards, with any buttons that go with it."""
    controls: Sequence[Block] = ()
    sheet: Sequence[Block] = ()


def lay_out(screen: Screen) -> PageLayout:
    """Sort a screen's blocks into the areas of a page.

    For a study this computes every step, which is slow, so call it in a thread.
    """
    blocks = for_browser(screen.blocks)
    main = next((block for block in blocks if isinstance(block, CardTable | Study)), None)
    rest = [block for block in blocks if block is not main]
    if main is None:
        return PageLayout(Frame.SHEET, sheet=_with_tabs_on_top(rest))
    if isinstance(main, Study):
        news = for_browser([main.news, *rest])
        return PageLayout(Frame.STUDY, study=main, steps=main.steps(), news=news)
    lines = (line.browser if isinstance(line, Wording) else line for line in main.news)
    news = for_browser(["\n".join(str(line) for line in lines if line), *main.offers])
    if main.play is None:
        return PageLayout(Frame.ENDING, main, news=news, controls=rest)
    # The button bar stays the same for a whole game, so Finish goes with the text instead.
    finish = [Row([main.play.finish])] if main.play.finish else []
    controls = for_browser(_controls(main.play, main.scene.table, _back_to(screen)))
    return PageLayout(Frame.TABLE, main, news=[*news, *finish, *rest], controls=controls)


def for_browser(blocks: Sequence[Block]) -> list[Block]:
    """Return the blocks in their browser wording, without the controls that a page cannot use."""
    return [kept for block in blocks if (kept := _kept(block))]


def _kept(block: Block) -> Block | None:
    match block:
        case Wording(_, browser):
            return _kept(browser)
        case Row(buttons):
            buttons = [button for button in buttons if _is_shown(button)]
            return Row(buttons) if buttons else None
        case Shelf(tiles=tiles):
            return block._replace(tiles=[tile for tile in tiles if _is_shown(tile.button)])
        case Aside(text, button) if not _is_shown(button):
            return text
        case Select(action=action) if needs_a_channel(action):
            return None
        case _:
            return block


def _is_shown(button: Button) -> bool:
    """Return whether a page shows this button.

    It omits those that need a Discord channel, and Home, which is at the top of every page.
    """
    return not (needs_a_channel(button.action) or isinstance(button.action, OpenHome))


def _controls(play: Controls, table: Table, back: Action) -> Sequence[Block]:
    if play.question:
        return play.question
    if play.select:
        return [play.select, Row([Button(say("Back"), back, Style.MAIN)])]
    if not (draw := play.rules.shape.draw):
        return play.buttons
    # The cards of the stock cannot be dragged, so their moves are still listed.
    from_stock = other_moves(play.choose, table, [], False, stock_cards(table, draw))
    return [*play.stock_buttons, from_stock, *play.buttons]


def _back_to(screen: Screen) -> Action:
    if screen.puzzle:
        return BackToPuzzle(screen.puzzle.id)
    assert screen.at
    return BackToTable(screen.at)


def _with_tabs_on_top(blocks: Sequence[Block]) -> list[Block]:
    """Move any tabs, which a chat shows at the bottom, to just under the title."""
    tabs = [block for block in blocks if _is_tabs(block)]
    rest = [block for block in blocks if not _is_tabs(block)]
    title = rest[:1] if rest and isinstance(rest[0], str) else []
    return [*title, *reversed(tabs), *rest[len(title) :]]


def _is_tabs(block: Block) -> bool:
    if isinstance(block, Select):
        return any(option.selected for option in block.options)
    return isinstance(block, Row) and any(each.style is Style.CURRENT for each in block.buttons)
