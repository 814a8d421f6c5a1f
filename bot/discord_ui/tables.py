"""A table as a message: its words, its picture, and a button for each pile."""

from dataclasses import replace

from bot.render.words import duration
from bot.screens.moves import other_moves
from bot.screens.screen import Block, Button, CardTable, Controls, Row, Style, Wording
from bot.screens.status import heading, legible
from bot.screens.table_view import table_view
from engine.controls.stock import stock_cards
from engine.controls.taps import Choices, Tap, choices
from engine.notation import write_move, write_pile
from engine.piles import DEAL, Pile
from engine.table import Table


def table_blocks(cards: CardTable, now: float) -> list[Block]:
    """Lay a table out for Discord: its heading, news, picture and controls.

    A chat is anchored at the bottom, so text of varying height goes above the picture, and the
    controls stay under the player's thumb. A text table can be taller than a phone's screen, so its
    news goes below it instead.
    """
    scene, controls = cards.scene, list[Block]()
    if play := cards.play:
        found = _choices(play, scene.table)
        scene = replace(scene, taps=found.taps)
        controls = list(play.question) or _controls(play, scene.table, found)
    time = [duration(cards.stopwatch.reading(now))] if cards.stopwatch else []
    headline = heading(cards.title, [*cards.facts, *time])
    lines = (line.chat if isinstance(line, Wording) else line for line in cards.news)
    news = legible("\n".join(str(line) for line in (cards.result, *lines) if line))
    view = table_view(scene, as_text=cards.as_text)
    if cards.as_text:
        return [headline, view, news, *cards.offers, *controls]
    return [f"{headline}\n{news}".rstrip(), *cards.offers, view, *controls]


def _choices(play: Controls, table: Table) -> Choices:
    if play.is_frozen:
        return Choices({}, [])
    taps, others = choices(play.rules, table, compound=play.with_stacks)
    if play.is_dead_end:
        taps = {pile: tap._replace(sideways=True) for pile, tap in taps.items()}
    return Choices(taps, others)


def _controls(play: Controls, table: Table, found: Choices) -> list[Block]:
    taps, others = found
    stock = stock_cards(table, play.rules.shape.draw)
    first, *rest = play.buttons
    if play.finish:
        # Finish takes the place of Deal, which has nothing left to deal by then.
        deal = play.move(write_move(DEAL))
        first = Row([*(each for each in first.buttons if each.action != deal), play.finish])
    return [
        *(Row([_pile_button(play, pile, taps.get(pile)) for pile in row]) for row in play.piles),
        *play.stock_buttons,
        play.select or other_moves(play.choose, table, others, bool(taps or others), stock),
        first,
        *rest,
    ]


def _pile_button(play: Controls, pile: Pile, tap: Tap | None) -> Button:
    if tap is None:
        return Button(pile.label, play.move(write_pile(pile)), enabled=False)
    style = Style.PLAIN if tap.sideways else Style.MAIN
    return Button(pile.label, play.move(write_move(tap.move)), style)
