from dataclasses import replace

import pytest

from bot.render.scene import Scene, Task
from bot.render.text import alt_text, table_text
from engine.cards import DECK
from engine.controls.taps import Tap
from engine.games.catalog import VARIANTS
from engine.piles import HOME, WASTE, Move, column
from tests.bot.render.scenes import KLONDIKE, SPIDER, WON, all_face_up, game, last_column
from tests.support.tables import klondike, spider

SCENE = Scene(
    klondike(
        """
        ##  ##  AH
        TS  8C
        9H
        """,
        stock="2C 3C",
        waste="KD 4S 5S 7D",
        home="2D",
    ).table,
    KLONDIKE,
    taps={
        column(1): Tap(Move(column(1), column(0)), True),
        column(2): Tap(Move(column(2), HOME), False),
        WASTE: Tap(Move(WASTE, column(1)), False),
    },
    moved={column(0): 1},
    turned=frozenset([column(1)]),
    hint=Move(WASTE, column(1)),
)


def test_the_text_shows_cards_taps_marks_and_the_hint():
    assert table_text(SCENE).splitlines() == [
        "```",
        "Foundations: 2♦",
        "Stock: 2 cards",
        "Waste: 4♠ 5♠ 7♦! →2",
        "",
        "1: 1 down, 10♠ 9♥*",
        "2: 1 down, 8♣+ ~1",
        "3: A♥ →home",
        *(f"{slot}: empty" for slot in "4567"),
        "",
        "Hint: 7♦, waste to column",
        "    2",
        "```",
    ]


def test_the_alt_text_describes_every_pile():
    assert alt_text(SCENE).startswith(
        "Foundations: 2♦. Stock: 2 cards. Waste: 4♠ 5♠ 7♦, taps to column 2. "
        "Hint: 7♦, waste to column 2. Column 1: 1 face down, 10♠ 9♥. "
        "Column 2: 1 face down, 8♣, taps to column 1. Column 3: A♥, taps to the foundation. "
        "Column 4: empty."
    )


@pytest.mark.parametrize("key", VARIANTS)
def test_the_text_of_a_whole_game_fits_a_phone(key):
    for scene in game(key, 80):
        hint = next((tap.move for tap in scene.taps.values()), None)
        assert max(map(len, table_text(replace(scene, hint=hint)).splitlines())) <= 26


@pytest.mark.parametrize("scene", [last_column(DECK * 2), all_face_up()], ids=["tall", "wide"])
def test_the_fullest_tables_keep_every_card_within_the_limits(scene):
    taps = {column(n): Tap(Move(column(n), column(9), 10), False) for n in range(10)}
    scene = replace(scene, runs=(1,) * 10, taps=taps, hint=taps[column(9)].move)
    text, alt = table_text(scene), alt_text(scene)

    assert len(text) < 2500
    assert len(alt) <= 1024
    for words in (text, alt):
        assert sum(map(words.count, "♣♦♥♠")) == 104 + 1


@pytest.mark.parametrize("words", [table_text, alt_text])
def test_a_win_gives_its_headline_and_figures(words):
    assert "You won!" in words(WON)
    assert "138 moves" in words(WON)


def test_a_tap_that_carries_a_stack_says_how_many_cards():
    table = spider("## TS 9D\n9S\n8H").table
    scene = Scene(table, SPIDER, (1,) * 10, {column(0): Tap(Move(column(0), column(1), 2), False)})
    assert " 1: 1 down, 9♠ 8♥ →2×2" in table_text(scene).splitlines()
    assert "9♠ 8♥, taps 2 to column 2." in alt_text(scene)


def test_the_column_that_a_puzzle_marks_has_a_star_in_words_too():
    task = Task("uncover column 1", moves=2, left=2, marked=column(0))
    scene = Scene(spider("## ##\n9S 9D").table, SPIDER, (1,) * 10, task=task)
    assert " 1: 1 down ★, 9♠\n 2: 1 down, 9♦" in table_text(scene)
    assert "Column 1: 1 face down ★, 9♠." in alt_text(scene)
