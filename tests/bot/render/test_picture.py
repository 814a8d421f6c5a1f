import colorsys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest

from bot.render.layout import lay_out
from bot.render.palette import CYAN, GOLD, LILAC
from bot.render.picture import draw_table, warm_up
from bot.render.scene import Scene, Victory
from bot.render.sheet import Box
from engine.cards import DECK, RANKS, Card, Suit, read_cards
from engine.controls.taps import Tap
from engine.games.catalog import VARIANTS
from engine.piles import DEAL, DRAW, HOME, STOCK, WASTE, Move, column, foundation
from engine.table import Column, Table
from tests.bot.render.scenes import (
    EMPTY,
    FREECELL,
    KLONDIKE,
    WON,
    all_face_up,
    game,
    last_column,
    on_a_grey_phone,
    opened,
    rgb,
    where,
)
from tests.support.pictures import draw_baseline
from tests.support.tables import klondike

FILLER = (Card(5, Suit.SPADES),)


def freecell_column(up):
    table = Table((*[EMPTY] * 7, Column(0, tuple(up))), cells=(None,) * 4, foundations=(0,) * 4)
    return Scene(table, FREECELL)


def strips(scene):
    """The left and right halves of what shows of each covered card in the last column."""
    picture, slot = opened(draw_table(scene)), len(scene.table.columns) - 1
    boxes = lay_out(scene).cards[column(slot)][scene.table.columns[slot].down :]
    for box, over in pairwise(boxes):
        assert over.y - box.y >= 34
        halves = Box(box.x + 3, box.y + 3, 48, 30), Box(box.x + 55, box.y + 3, 36, 30)
        yield [on_a_grey_phone(picture, half) for half in halves]


def outline(patch):
    """A glyph's shape, whatever its ink and paper."""
    return (patch.max() - patch) / np.ptp(patch)


def closest(patch, known):
    return min(known, key=lambda name: np.abs(outline(patch) - outline(known[name])).sum())


def changed(before, after):
    rows, columns = np.nonzero((rgb(draw_table(before)) != rgb(draw_table(after))).any(axis=-1))
    return Box(columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1)


def is_within(inner, outer, slack):
    return (
        outer.x - slack <= inner.x
        and inner.right <= outer.right + slack
        and outer.y - slack <= inner.y
        and inner.bottom <= outer.bottom + slack
    )


@pytest.mark.parametrize("cards", [DECK[:29], DECK[-29:]], ids=["low", "high"])
def test_every_dimmed_strip_of_a_thirty_card_column_reads_on_a_grey_phone(cards):
    spades = [Card(rank, Suit.SPADES) for rank in RANKS]
    ranks = dict(
        zip(RANKS, (left for left, _ in strips(last_column([*spades, *FILLER]))), strict=True)
    )
    twos = [Card(2, suit) for suit in Suit]
    suits = dict(
        zip(Suit, (right for _, right in strips(last_column([*twos, *FILLER]))), strict=True)
    )

    seen = list(strips(last_column(cards + FILLER, runs=(0,) * 9 + (1,))))

    assert tuple(Card(closest(left, ranks), closest(right, suits)) for left, right in seen) == cards
    assert min(np.ptp(half) for strip in seen for half in strip) > 80


@pytest.mark.parametrize("lay", [last_column, freecell_column])
def test_greyscale_separates_the_suits_and_red_from_black(lay):
    scene = lay([*(Card(8, suit) for suit in Suit), *FILLER])
    pips = dict(zip(Suit, (right for _, right in strips(scene)), strict=True))
    ink = {suit: np.percentile(pip, 10) for suit, pip in pips.items()}

    assert min(ink[Suit.HEARTS], ink[Suit.DIAMONDS]) > max(ink[Suit.CLUBS], ink[Suit.SPADES]) + 25
    for one, other in combinations(pips.values(), 2):
        assert (np.abs(outline(one) - outline(other)) > 0.4).sum() >= 6


def test_one_deck_games_have_four_inks_in_two_clear_families():
    inks = {}
    for suit in Suit:
        scene = freecell_column([Card(8, suit)])
        box = lay_out(scene).end(column(7))
        inks[suit] = tuple(rgb(draw_table(scene))[box.y + 84, box.centre] / 255)

    assert len(set(inks.values())) == 4
    for suit, ink in inks.items():
        hue, _, value = colorsys.rgb_to_hsv(*ink)
        assert (min(hue, 1 - hue) < 0.05 and value > 0.8) if suit.is_red else value < 0.25


def test_the_twelve_court_cards_have_twelve_portraits():
    def portrait(card):
        scene = last_column([card])
        box = lay_out(scene).end(column(9))
        return rgb(draw_table(scene))[box.y + 46 : box.bottom, box.x : box.right].tobytes()

    assert len({portrait(card) for card in DECK[-12:]}) == 12


def test_the_picture_keeps_its_size_until_a_column_cannot_fit_and_then_grows_in_steps():
    sizes = [opened(draw_table(last_column(DECK[:up], down=5))).size for up in range(1, 31)]

    assert len(set(sizes[:15])) == 1
    assert sizes == sorted(sizes)
    assert len(set(sizes)) <= 5
    assert {width for width, _ in sizes} == {1020}


def test_the_longest_possible_column_stays_on_the_picture():
    scene = last_column((DECK * 2)[:78], down=5)
    box = lay_out(scene).end(column(9))

    assert tuple(rgb(draw_table(scene))[box.bottom - 5, box.centre]) == (255, 253, 247)


@pytest.mark.parametrize("key", VARIANTS)
def test_every_tap_of_a_game_can_be_hinted_within_80_kib(key):
    for scene in game(key, 60)[::20]:
        for tap in scene.taps.values():
            picture = draw_table(replace(scene, hint=tap.move))
            assert len(picture) < 80 * 1024
        assert where(rgb(draw_table(scene)), CYAN)[0].size == 0


def test_a_table_with_all_its_cards_face_up_is_under_80_kib():
    assert len(draw_table(all_face_up())) < 80 * 1024


def test_the_moved_cards_and_no_others_are_outlined():
    plain = last_column(read_cards("2C 9H 8H 7H"))
    marked = replace(plain, moved={column(9): 2})
    cards = lay_out(plain).end(column(9), 2)
    rows, columns = where(rgb(draw_table(marked)), GOLD)

    assert is_within(changed(plain, marked), cards, slack=4)
    assert rows.min() < cards.y < cards.bottom <= rows.max()
    assert columns.min() < cards.x < cards.right <= columns.max()


@pytest.mark.parametrize("up", ["9H", "9H 8H 7H"])
def test_the_card_turned_over_is_marked(up):
    plain = last_column(read_cards(up), down=3)
    card = lay_out(plain).cards[column(9)][3]

    assert is_within(changed(plain, replace(plain, turned=frozenset([column(9)]))), card, slack=12)


def test_cards_outside_the_run_are_dimmed():
    cards = read_cards("2C 9H 8H 7H")
    papers = [left.max() for left, _ in strips(last_column(cards, runs=(0,) * 9 + (3,)))]

    assert papers[0] + 25 < papers[1] == pytest.approx(papers[2], abs=3)


def test_a_hint_marks_its_cards_and_their_foundation():
    scene = Scene(klondike("9C  AH").table, KLONDIKE, hint=Move(column(1), HOME))
    layout, pixels = lay_out(scene), rgb(draw_table(scene))

    def is_marked(pile):
        box = layout.end(pile)
        return where(pixels[box.y : box.bottom, box.x : box.right], CYAN)[0].size > 0

    assert [pile for pile in layout.places if is_marked(pile)] == [
        foundation(Suit.HEARTS),
        column(1),
    ]


@pytest.mark.parametrize(("key", "move"), [("spider-1", DEAL), ("klondike-1", DRAW)])
def test_a_hint_to_deal_or_draw_marks_the_stock(key, move):
    scene = game(key, 1)[0]

    assert is_within(changed(scene, replace(scene, hint=move)), lay_out(scene).end(STOCK, 5), 12)


def test_each_destination_looks_different_and_stands_above_its_pile():
    plain = replace(game("freecell", 1)[0], taps={column(0): Tap(Move(column(0), HOME), False)})
    targets = [HOME, *plain.table.piles()[1:12]]
    taps = [Tap(Move(column(2), target), sideways) for target in targets for sideways in (0, 1)]
    scenes = [replace(plain, taps={**plain.taps, column(2): tap}) for tap in taps]
    place = lay_out(plain).places[column(2)]

    assert len({draw_table(scene) for scene in scenes}) == len(taps)
    assert is_within(changed(plain, scenes[0]), Box(place.x, place.y - 50, place.width, 50), 3)


@pytest.mark.parametrize(("draw", "showing"), [(1, 1), (3, 3)])
def test_the_waste_shows_as_many_cards_as_one_draw(draw, showing):
    def picture(waste):
        return draw_table(Scene(klondike("9C", waste=waste).table, KLONDIKE._replace(draw=draw)))

    others = ["KS 3H 4H 5H", "2H KS 4H 5H", "2H 3H KS 5H", "2H 3H 4H KS"]

    assert sum(picture(waste) != picture("2H 3H 4H 5H") for waste in others) == showing


def test_a_draw_that_turns_the_waste_over_can_be_marked():
    plain = Scene(klondike("9C", stock="2H 3H").table, KLONDIKE)

    assert draw_table(replace(plain, moved={WASTE: 3})) == draw_table(plain)


def test_deals_left_and_finished_builds_show():
    scene = game("spider-4", 1)[0]
    tables = [scene.table._replace(stock=stock) for stock in range(0, 51, 10)]
    tables += [scene.table._replace(builds=(suit,)) for suit in Suit]

    assert len({draw_table(replace(scene, table=table)) for table in tables}) == 10


def test_the_win_screen_is_the_size_of_the_table_however_long_its_words():
    wordy = replace(WON, victory=Victory("Won! " * 40, (("1,000,000,000", "points " * 9),) * 4))
    pictures = [draw_table(scene) for scene in (replace(WON, victory=None), WON, wordy)]

    assert len(set(pictures)) == 3
    assert {opened(picture).size for picture in pictures} == {(1020, 800)}


def test_threads_draw_the_same_pictures_as_one():
    scenes = [scene for key in VARIANTS for scene in game(key, 4, number=9)]
    with ThreadPoolExecutor(4) as pool:
        warming = pool.submit(warm_up)
        pictures = list(pool.map(draw_table, scenes))
        warming.result()

    assert pictures == [draw_table(scene) for scene in scenes]


def test_the_benchmark_baseline_is_the_same_picture():
    scene = game("spider-4", 20)[-1]
    difference = np.abs(rgb(draw_table(scene)).astype(int) - rgb(draw_baseline(scene)))

    assert difference.mean() < 0.5


def test_the_stack_that_a_tap_carries_is_outlined_from_its_head():
    cards = read_cards("2C 9S 8H 7H")
    tap = Tap(Move(column(9), column(0), 3), False)
    scene = last_column(cards, runs=(0,) * 9 + (2,), taps={column(9): tap})
    rows, _ = where(rgb(draw_table(scene)), LILAC)
    stack = lay_out(scene).end(column(9), 3)

    assert abs(rows[rows > lay_out(scene).places[column(9)].y].min() - stack.y) <= 3
    assert abs(rows.max() - stack.bottom) <= 3
