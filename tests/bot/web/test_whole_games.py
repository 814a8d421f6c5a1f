"""Games that are begun and ended in a browser."""

import asyncio
import json

import pytest

from bot.store import puzzles
from bot.web import page
from tests.support.endings import HOUR, MINUTE, board, plant_ending
from tests.support.kinds import BEGIN
from tests.support.loopback.tab import words_of


async def begin(tab, label):
    await tab.press(label)
    if "Start" in tab.labels:
        await tab.press("Start")


async def play_last_card(tab, person):
    plant_ending(person, "klondike", moves=99)
    await tab.open()
    await tab.act("move", **tab.move_of("1", 1, "fs"))


async def resign(tab):
    for label in ("Menu", "Resign", "Resign"):
        await tab.press(label)


async def solve(tab, person):
    ((puzzle,),) = person.world.sql("SELECT id FROM puzzles")
    saved = await puzzles.load(person.world.services.database.read, person.id, puzzle)
    for move in saved.attempt.puzzle.answer:
        await tab.act("move", **tab.move_of(move.source.label, move.size, move.target.label))


def main_buttons(tab):
    return [each["label"] for each in tab.controls if each.get("style") == "main"]


async def test_a_browser_counts_for_the_server_of_its_link_and_says_which(world, ann, home_of):
    at_chess = world.person("Ann", world.server("Chess club"), ann.user)
    tab = await home_of(at_chess)
    await ann.slash("solitaire play")
    assert "Games dealt here count in Chess club." in tab.text
    await begin(tab, "Draw 1")
    await play_last_card(tab, ann)
    assert [len(await board(person)) for person in (at_chess, ann)] == [1, 0]


async def test_a_link_from_a_dm_counts_in_no_server(world, ann, home_of):
    await ann.slash("solitaire play")
    tab = await home_of(ann.in_dm())
    assert "count in no server" in tab.text
    await begin(tab, "Draw 1")
    await play_last_card(tab, ann)
    assert ("on no board" in tab.text, await board(ann)) == (True, [])


async def test_a_dailys_clock_starts_when_its_cards_are_first_shown_there(world, ann, home_of):
    tab = await home_of(ann)
    await world.wait(HOUR)
    await tab.press("Klondike")
    await world.wait(MINUTE)
    assert (tab.view["table"], world.sql("SELECT * FROM games")) == (None, [])
    await tab.press("Start")
    assert tab.view["table"]["time"]["seconds"] == 0
    await world.wait(5 * MINUTE)
    await play_last_card(tab, ann)
    assert world.sql("SELECT seconds FROM results") == [(5 * MINUTE,)]


async def test_the_next_daily_is_the_main_button_until_none_is_left(ann, home_of):
    tab = await home_of(ann)
    await begin(tab, "Klondike")
    led_to = []
    for _ in range(4):
        await (solve(tab, ann) if "Answer" in tab.labels else resign(tab))
        (main,) = main_buttons(tab)
        led_to.append(main)
        await begin(tab, main)
    assert led_to == ["Daily Puzzle", "Daily Spider", "Daily FreeCell", "New game"]


@pytest.mark.slow
@pytest.mark.parametrize("key", ["spider", "klondike", "freecell"])
@pytest.mark.parametrize("is_won", [True, False])
async def test_an_ending_is_followed_by_the_sentence_that_opens_its_review(
    ann, tab_of, key, is_won
):
    await ann.slash(f"{key} new", deal=2)
    tab = await tab_of(ann)
    if is_won:
        await ann.win()
        await tab.open()
    else:
        await tab.act("move", **tab.moves[0])
        await resign(tab)
    await the_verdict_opens_the_review(tab)


@pytest.mark.slow
@pytest.mark.parametrize("kind", BEGIN)
async def test_every_kind_of_game_gets_its_verdict(ann, tab_of, kind):
    await BEGIN[kind](ann)
    tab = await tab_of(ann)
    await tab.act("stock")
    await resign(tab)
    await the_verdict_opens_the_review(tab)


async def the_verdict_opens_the_review(tab):
    assert tab.view["frame"] == "ending"
    verdict = words_of((await tab.next("verdict"))["lines"][0])
    await tab.press("Review")
    assert len(verdict) > 10
    assert verdict in tab.text


async def test_a_verdict_that_is_slow_neither_holds_up_the_next_deal_nor_lands_on_it(
    ann, tab_of, monkeypatch
):
    begun, may_end, ended = asyncio.Event(), asyncio.Event(), asyncio.Event()
    verdict_on = page.verdict_on

    async def held_back(*arguments):
        begun.set()
        await may_end.wait()
        words = await verdict_on(*arguments)
        ended.set()
        return words

    monkeypatch.setattr(page, "verdict_on", held_back)
    await ann.slash("klondike new")
    tab = await tab_of(ann)
    await tab.act("stock")
    await resign(tab)
    await begun.wait()
    assert (await tab.press("New game"))["frame"] == "table"
    may_end.set()
    await ended.wait()
    await tab.act("stock")
    assert "verdict" not in [json.loads(each)["kind"] for each in tab.received]


async def test_a_player_who_has_left_the_server_is_signed_out_though_no_board_names_them(
    world, ann, home_of, until_checked
):
    tab = await home_of(ann)
    await until_checked(ann)
    world.guilds[world.channel.id].remove_member(ann.actor)
    world.set_clock(page.MEMBERSHIP_HOLDS)
    await tab.press("Settings")
    assert (await tab.next("end"))["forGood"]


async def test_a_finished_dailys_button_never_starts_the_next_days_clock(world, ann):
    await ann.slash("klondike daily")
    await ann.press_all("Menu", "Resign", "Resign")
    home, standings = await ann.slash("solitaire play"), await ann.slash("solitaire daily")
    world.set_clock(27 * HOUR)
    for label, screen in (("Klondike", home), ("Result", standings)):
        assert "You resigned" in (await ann.press(label, on=screen)).text
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_an_open_home_follows_a_new_game_and_a_new_day(world, ann, home_of):
    tab = await home_of(ann)
    await ann.slash("klondike daily")
    await ann.press_all("Menu", "Resign", "Resign")
    await tab.go_home()
    assert "Resigned" in json.dumps(tab.view)
    world.set_clock(27 * HOUR)
    assert "Resigned" not in json.dumps(await tab.next("view"))
    await ann.slash("freecell new")
    await tab.next("view")
    assert tab.labels.count("FreeCell") == 2
