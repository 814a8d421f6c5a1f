"""The web table fits every window, and holds still."""

from io import BytesIO
from itertools import cycle, islice, pairwise
from random import Random

import pytest
from PIL import Image

from engine.cards import DECK
from engine.language import languages
from engine.position import write_position
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.measuring import WINDOWS, boxes, cut_off, piles_out_of_view, turn_to
from tests.browser.web_table import turns
from tests.support import tables

pytestmark = pytest.mark.browser

SMALLEST, SIDEWAYS = WINDOWS[0], WINDOWS[3]
FIXED = "#felt, #bar button, #home, #about-button, .place"
NEARLY_WON, WAY_TO_WIN = "KS KH\nQH QS", "1-f 2-f 1-f 2-f"
HINT = "#news > :first-child"


def beside(*columns):
    """Columns, each written on one line, as `tables` takes them."""
    cards = [column.split() for column in columns]
    rows = range(max(map(len, cards)))
    return "\n".join(" ".join(each[n] if each[n:] else ".." for each in cards) for n in rows)


def tall(size):
    """So many face-up cards, of which the last is the 7 of spades."""
    return " ".join([*islice(cycle(["KS", "QH", "TD", "4C", "9H"]), size - 1), "7S"])


def spider(size):
    columns = beside("## " * 5 + tall(size), "## 8H", "## ## KS QS JS", "## 3H", "## 9S 8S")
    return tables.spider(columns, stock="2S " * 20, builds=2)


def klondike(size):
    columns = beside("## " * 6 + tall(size), "## 8H", "## ## QS", "## 5H", "KD", "## JC", "9D")
    return tables.klondike(columns, stock="3C 6D 8C", waste="5C TC TH", home="AS 2H")


def freecell(size):
    """Hint needs each card to be there once."""
    ends, elsewhere = ["8H", "QS", "5H", "KD", "JC", "9D", "3C"], "7S TC 6S AS AH 2H"
    rest = [card.code for card in DECK if card.code not in [*ends, *elsewhere.split()]]
    Random(1).shuffle(rest)
    first, rest = [*rest[: size - 1], "7S"], rest[size - 1 :]
    columns = [first, *([*rest[n::7], end] for n, end in enumerate(ends))]
    return tables.freecell(beside(*map(" ".join, columns)), cells="TC 6S", home="AS 2H")


GAMES = {"/spider new suits:4": spider, "/klondike new draw:3": klondike, "/freecell new": freecell}


@pytest.fixture
def sit_at(demo, open_in_browser):
    def sit(command, position=None, window=PHONE, **options):
        demo.command(command)
        if position:
            plant(demo, position)
        return open_in_browser(window, reduced_motion="reduce", **options)

    return sit


def plant(demo, position, line=""):
    demo.sql(f"UPDATE games SET position = '{write_position(position)}', line = '{line}'")


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("command", GAMES)
def test_a_tall_column_is_whole_and_readable_in_every_window(demo, sit_at, command):
    table = sit_at(command)
    for size in (20, 30):
        plant(demo, GAMES[command](size))
        table.reload()
        for window in WINDOWS:
            turn_to(table, window)
            assert (piles_out_of_view(table), cut_off(table, "#bar button")) == ([], []), window
            cards = boxes(table, '[data-in="1"]:not([data-card="##"])')
            width = cards[0][2]
            steps = [lower[1] - upper[1] for upper, lower in pairwise(cards)]
            # A rank ends at 0.35 of the card's width, and places are rounded.
            assert (len(cards), width >= 23, min(steps) > 0.35 * width - 1) == (size, True, True)


def test_a_column_too_long_for_the_window_is_scrolled_to(sit_at):
    table = sit_at("/spider new suits:4", spider(60), SMALLEST)
    assert piles_out_of_view(table) == ["1"]
    table.page.mouse.move(200, 300)
    table.page.mouse.wheel(0, 2000)
    table.page.wait_for_function("() => document.querySelector('#felt').scrollTop > 100")
    table.page.mouse.click(*table.grip("1"))
    table.settle()
    assert len(table.piles()["1"]) == 64


@pytest.mark.parametrize("command", GAMES)
def test_the_buttons_and_a_hint_are_whole_in_every_language(demo, sit_at, command):
    table = sit_at(command, GAMES[command](20), DESKTOP)
    table.page.keyboard.press("h")
    table.settle()
    for code in languages():
        demo.sql(f"UPDATE players SET language = '{code}'")
        table.reload()
        assert table.page.locator("html").get_attribute("lang") == code.replace("_", "-")
        assert table.page.locator(HINT).text_content().startswith("💡")
        for window in WINDOWS:
            turn_to(table, window)
            assert cut_off(table, f"#bar button, #headline, {HINT}") == [], (code, window)
            assert piles_out_of_view(table) == [], (code, window)


@pytest.mark.parametrize("command", GAMES)
def test_nothing_moves_during_a_game(sit_at, command):
    table = sit_at(command, GAMES[command](12), DESKTOP)
    for window in (SMALLEST, SIDEWAYS, DESKTOP):
        turn_to(table, window)
        start = boxes(table, FIXED)
        for act in ("refusal", "Hint", "Play hint", "Undo", "Redo", "Undo"):
            if act == "refusal":
                table.drag("1", "4")
                table.settle()
                assert cut_off(table, '#news > :has-text("⚠")') == []
            else:
                table.press(act)
            assert boxes(table, FIXED) == start, (window, act)
        table.press("Menu", "Back")
        assert boxes(table, FIXED) == start


def test_a_dead_end_and_an_offer_to_finish_move_nothing(demo, sit_at):
    table = sit_at("/klondike new draw:3", window=SMALLEST)
    start, felt = boxes(table, FIXED), boxes(table, "#felt")
    dead_end = tables.klondike("## " * 7 + "\n2S 2C 4S 4C 6S 6C 8S")
    won = tables.klondike(NEARLY_WON, home="KC KD JH JS")
    for position, line, offer in ((dead_end, "", "Resign"), (won, WAY_TO_WIN, "Finish")):
        plant(demo, position, line)
        table.reload()
        assert table.button(offer).is_visible()
        assert (boxes(table, FIXED), cut_off(table, "#news > *")) == (start, [])
    table.press("Finish")
    assert ("You won" in table.text(), boxes(table, "#felt")) == (True, felt)


def test_rivals_and_a_lost_connection_move_nothing(demo, open_in_browser):
    demo.command("/spider race suits:1")
    demo.press("Join", on="has started a solitaire race")
    demo.press("Start")
    table = open_in_browser()
    start = boxes(table, FIXED)
    demo.view_as(2)
    demo.press("Join", on="has started a solitaire race")
    demo.press("Start")
    table.see("Player 2")
    table.screenshot("rivals")
    assert (boxes(table, FIXED), cut_off(table, "#rivals li")) == (start, [])
    demo.process.kill()
    table.see("Reconnecting")
    assert (boxes(table, FIXED), cut_off(table, "#problem")) == (start, [])
    demo.process.start()


def test_a_move_is_written_out_only_for_those_who_did_not_see_it_made(demo, open_in_browser):
    demo.command("/klondike together")
    demo.press("Menu")
    table = open_in_browser()
    table.press("Draw")
    account = "#news > :first-child"
    assert "Drew" in table.page.locator("#news[aria-live=polite]").aria_snapshot()
    assert cut_off(table, account)
    demo.view_as(2)
    demo.command("/klondike together")
    demo.press("Draw")
    table.see("Player 2")
    assert ("Drew" in table.page.locator(account).text_content(), cut_off(table, account)) == (
        True,
        [],
    )


def test_high_contrast_leaves_the_cards_as_they_are(sit_at):
    table = sit_at("/klondike new draw:3", klondike(12))
    usual = felt_of(table)
    for scheme in ("dark", "light"):
        table.page.emulate_media(forced_colors="active", color_scheme=scheme)
        table.screenshot(f"contrast-{scheme}")
        assert felt_of(table).tobytes() == usual.tobytes()


def felt_of(table):
    """Its upper half, where there is no news."""
    ((x, y, width, height),) = boxes(table, "#felt")
    clip = {"x": x, "y": y, "width": width, "height": height // 2}
    return Image.open(BytesIO(table.page.screenshot(clip=clip)))


def test_covered_waste_cards_show_their_suits(demo, sit_at):
    table = sit_at("/klondike new draw:3")
    for window in (PHONE, SIDEWAYS):
        turn_to(table, window)
        pictures = set()
        for waste in ("5H 6H 7S", "5D 6H 7S", "5H 6D 7S"):
            plant(demo, tables.klondike("KS", waste=waste))
            table.reload()
            # Without their colours, only the signs can tell them apart.
            for card in table.page.locator("[data-in=w]").all():
                card.evaluate("(card) => { card.style.color = 'black'; }")
            pictures.add(felt_of(table).crop((0, 0, 300, 400)).tobytes())
        assert len(pictures) == 3


def test_a_double_tap_deals_once_and_draws_or_undoes_twice(demo, sit_at):
    table = sit_at("/spider new suits:2 deal:1", before=lambda page: page.clock.install())
    table.page.clock.pause_at(2**32)

    def tap_thrice(label):
        x, y = middle_of(table.button(label))
        for slide in (0, 8, -4):
            table.page.touchscreen.tap(x + slide, y)
            table.settle()
            table.page.clock.run_for(250)
        table.page.clock.run_for(500)

    for label in ("Deal", "Deal", "Deal", "Hint"):
        tap_thrice(label)
    assert len(table.piles()["stock"]) == 20
    assert table.button("Play hint").is_visible()
    tap_thrice("Undo")
    assert len(table.piles()["stock"]) == 50
    tap_thrice("Sounds, animations and keys")
    assert table.page.get_by_role("dialog").is_visible()


def test_draw_counts_every_tap_even_before_its_answer(demo, sit_at):
    table = sit_at("/klondike new draw:3 deal:1", window=SIDEWAYS)
    table.button("Draw").evaluate("(draw) => { for (const _ of '1234') draw.click(); }")
    table.settle()
    table.button("Draw").dblclick()
    table.settle()
    assert [turn.split()[0] for turn in turns(demo) if "draw" in turn] == ["draw"] * 6


@pytest.mark.parametrize(
    "labels",
    [
        ["Sounds, animations and keys"],
        ["Menu"],
        ["Menu", "Resign"],
        ["Menu", "New game"],
        ["Go back"],
        ["Other moves"],
    ],
    ids=" ".join,
)
def test_what_lies_over_the_table_closes_without_a_move(demo, sit_at, labels):
    table = sit_at("/klondike new draw:3", tables.klondike("KS", stock="3C 6D 8C " * 4, seen=True))
    table.press("Draw", "Draw")
    page, played = table.page, turns(demo)
    stock = table.grip("stock")
    table.press(*labels)
    assert table.serious_findings() == []
    table.page.keyboard.press("Escape")
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("history.back()"),
        lambda: page.touchscreen.tap(*stock),
    ):
        table.press(*labels)
        page.keyboard.press("s")
        close()
        page.wait_for_selector("dialog[open], footer.question", state="detached")
        page.wait_for_function("() => !history.state.isCovered")
        table.settle()
        assert (turns(demo), cut_off(table, "#bar button")) == (played, [])
    page.go_back()
    assert page.url == "about:blank"


def test_arrows_move_through_a_list_and_enter_chooses(demo, sit_at):
    table = sit_at("/spider new suits:2 deal:1", window=DESKTOP)
    table.press("Deal", "Deal", "Deal", "Go back")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        table.page.keyboard.press(key)
        table.settle()
    assert len(table.piles()["stock"]) == 20
    table.page.keyboard.press("Enter")
    table.settle()
    assert len(table.piles()["stock"]) == 40


def test_a_card_of_the_stock_is_reached_through_its_lists(sit_at):
    table = sit_at("/klondike new draw:1", tables.klondike("KS", stock="3C 6D 8C", seen=True))
    table.press("Other moves", "Draw to a card…", "6♦ · 2 draws")
    assert table.piles()["w"][-1] == "6D"


@pytest.mark.parametrize("by", ["the system", "the page"])
def test_with_animations_off_not_even_a_win_is_animated(demo, open_in_browser, by):
    demo.command("/freecell new")
    plant(demo, tables.freecell(NEARLY_WON, home="KC KD JH JS"), WAY_TO_WIN)
    table = open_in_browser(reduced_motion="reduce" if by == "the system" else "no-preference")
    if by == "the page":
        table.press("Sounds, animations and keys")
        table.page.get_by_label("Animations", exact=True).uncheck()
        table.press("Back")
    table.press("Finish")
    assert "You won" in table.text()
    assert table.page.evaluate("document.getAnimations().length") == 0
