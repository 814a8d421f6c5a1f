"""Neither Discord nor a page keeps a table that is out of date."""

import pytest

from bot.web.connection import Connection
from tests.support.endings import MINUTE, plant_ending
from tests.support.loopback.tab import Tab

BACK = "Back to the table here"


async def test_the_table_in_discord_becomes_the_link_and_a_way_back(ann, open_link):
    table = await ann.slash("klondike new")
    plant_ending(ann, "klondike", moves=99)
    await ann.press("Open in browser")
    assert table.labels == ["Open the table", BACK]
    tab = await open_link(table)
    await tab.act("move", **tab.move_of("1", 1, "fs"))
    await ann.press(BACK)
    assert "You won" in table.text


async def test_the_way_back_to_a_puzzle_that_was_replaced_leads_to_the_next(ann, open_link):
    message = await ann.slash("spider puzzle")
    await ann.press("Open in browser")
    tab = await open_link(message)
    for label in ("Answer", "Give up", "Next puzzle"):
        assert (await tab.press(label))["kind"] == "view"
    await ann.press(BACK)
    assert "Answer" in message.enabled


@pytest.mark.parametrize(
    ("command", "title"),
    [("spider new", "Spider"), ("freecell daily", "Daily FreeCell"), ("spider puzzle", "Puzzle")],
)
async def test_a_page_follows_what_its_player_is_dealt_in_discord(ann, bob, tab_of, command, title):
    await ann.slash("spider new", suits=4)
    await bob.slash("klondike new")
    tab, others = await tab_of(ann), await tab_of(bob)
    await ann.slash(command)
    view = await tab.next("view")
    assert (view["isNew"], tab.text.startswith(title)) == (True, True)
    assert view["table"]["moves"]
    await others.act("stock")
    assert others.text.startswith("Klondike")


async def test_a_page_follows_back_to_a_game_that_is_resumed_and_a_link_stays_with_its_own(
    ann, session, tab_of, link_of
):
    await ann.slash("klondike daily")
    tab, later = await tab_of(ann), Tab(session, await link_of(ann))
    await ann.slash("spider puzzle")
    await tab.next("view")
    await later.open()
    assert (tab.text[:6], later.text[:14]) == ("Puzzle", "Daily Klondike")
    await ann.slash("klondike daily")
    await tab.next("view")
    assert tab.text.startswith("Daily Klondike")


async def test_a_move_that_crosses_a_new_deal_is_played_in_neither_game(
    world, ann, tab_of, monkeypatch
):
    monkeypatch.setattr(Connection, "notice", lambda *_: None)
    await ann.slash("spider new")
    tab = await tab_of(ann)
    await ann.slash("spider daily")
    assert (await tab.act("stock"))["kind"] == "refusal"
    assert (tab.text.startswith("Daily Spider"), world.sql("SELECT * FROM turns")) == (True, [])


async def test_a_race_is_followed_to_its_end_by_someone_who_has_finished(world, ann, bob, tab_of):
    post = await ann.slash("klondike race", minutes=5)
    await ann.press("Join", on=post)
    await bob.press("Join", on=post)
    plant_ending(ann, "klondike", moves=99)
    tab = await tab_of(ann)
    await tab.act("move", **tab.move_of("1", 1, "fs"))
    await bob.press_all("Draw", "Menu", "Resign", "Resign")
    while "Bob" not in tab.text or "resigned" not in tab.text:
        await tab.next("view")
    await world.wait(6 * MINUTE)
    while "Final standings" not in tab.text:
        await tab.next("view")
