"""One game in two places."""

import json

import pytest

from tests.support.daily_posts import announce, public_posts, words
from tests.support.endings import LAST_MOVES, MINUTE, plant_ending
from tests.support.puzzles import open_daily, shown


def turns(world):
    return [moves for (moves,) in world.sql("SELECT moves FROM turns ORDER BY game, number")]


async def test_a_move_in_either_place_is_the_same_saved_turn(world, ann, tab_of):
    table = await ann.slash("spider new", suits=2, deal=1)
    tab = await tab_of(ann)
    answer = await tab.act("move", **tab.move_of("8", 1, "1"))
    assert (answer["foreseen"], turns(world)) == (True, ["8-1x1"])
    assert len(tab.received[-1].encode()) < 2048
    assert "That press was for an earlier position" in (await ann.press("Deal", on=table)).text
    await ann.press("Deal")
    assert (await tab.next("view"))["answers"] is False
    assert "2 moves" in tab.text


async def test_acts_may_follow_before_their_answers_but_not_after_a_refusal(world, ann, tab_of):
    await ann.slash("spider new", suits=2, deal=1)
    tab = await tab_of(ann)
    jack = tab.move_of("2", 1, "3")
    for move in (
        jack,
        jack | {"source": "3", "target": "9"},
        jack | {"source": "9", "target": "1"},
    ):
        await tab.send("move", **move)
    await tab.send("stock")
    answers = [await tab.answer() for _ in range(4)]
    assert [each.get("foreseen") for each in answers] == [True, True, False, None]
    assert ("cannot go onto" in tab.text, turns(world)) == (True, ["2-3x1", "3-9x1"])
    assert (await tab.act("move", **jack | {"source": "9", "card": "AS"}))["kind"] == "refusal"
    assert (await tab.act("stock"))["foreseen"]


async def test_the_page_is_told_where_taps_go_and_where_else_cards_may(ann, tab_of):
    await ann.slash("freecell new", deal=1)
    tab = await tab_of(ann)
    assert "1 1 a / b c d" in tab.view["table"]["moves"]
    await tab.act("move", **tab.move_of("1", 1, "a"))
    assert "a 1 / b c d" in tab.view["table"]["moves"]


async def test_a_ping_is_answered_and_withdraws_no_act(ann, tab_of):
    await ann.slash("spider new", suits=2, deal=1)
    tab = await tab_of(ann)
    await tab.socket.send_json({"kind": "ping"})
    await tab.send("stock")
    assert await tab.next("pong", "refusal") == {"kind": "pong"}
    assert (await tab.answer())["foreseen"]


async def test_an_act_that_crosses_a_move_in_discord_changes_nothing(world, ann, tab_of):
    await ann.slash("spider new", suits=2, deal=1)
    tab = await tab_of(ann)
    await ann.press("8")
    await tab.act("stock")
    assert turns(world) == ["8-1x1"]


async def test_a_double_press_cannot_answer_a_question_unseen(ann, tab_of):
    await ann.slash("klondike new")
    await ann.press("Draw")
    tab = await tab_of(ann)
    await tab.press("Menu")
    for _ in "12":
        await tab.send("press", label="Resign")
    assert [(await tab.answer())["kind"] for _ in "12"] == ["view", "refusal"]
    assert "Resign this game?" in tab.text


async def test_it_has_the_controls_and_the_questions_of_the_discord_table(ann, tab_of):
    table = await ann.slash("klondike new", draw=1)
    tab = await tab_of(ann)
    piles = {*"1234567", "Waste", "Open in browser"}
    assert set(tab.labels) == set(table.enabled) - piles
    await tab.press("Menu")
    assert set(tab.labels) == {
        "Rescue",
        "Resign",
        "Deal number",
        "New game",
        "Settings",
        "Help",
        "Back",
    }
    for label in ("Back", "Draw", "Draw"):
        await tab.press(label)
    await tab.press("Go back")
    await tab.press("Go back to…", "2")
    assert "Undo that" in tab.labels
    for label in ("Menu", "New game"):
        await tab.press(label)
    assert ("unfinished game" in tab.text, bool(tab.notice)) == (True, True)
    for label in ("Resume", "Menu", "Deal number"):
        await tab.press(label)
    assert "Take help?" in tab.text
    await tab.press("Take help")
    assert "practice · with help" in tab.text


async def test_a_daily_won_there_is_paid_and_posted_and_the_next_game_is_dealt(world, ann, tab_of):
    await announce(world.person("Mod", admin=True), channel=world.channel)
    await ann.slash("klondike daily")
    assert plant_ending(ann, "klondike", moves=99) == LAST_MOVES["klondike"][1] == "1-f"
    tab = await tab_of(ann)
    await tab.act("move", **tab.move_of("1", 1, "fs"))
    assert "on this server's Daily Deal and Klondike boards" in tab.text
    assert tab.view["table"]["won"]
    assert tab.labels[2:] == ["Daily Puzzle", "New game", "Review", "Replay"]
    await world.wait(MINUTE)
    assert "🥇 Ann" in await words(public_posts(world)[0])
    assert (await tab.press("New game"))["isNew"]
    await tab.open()
    assert tab.text.startswith("Klondike · draw 1 · 0 moves")


async def test_the_daily_puzzle_counts_its_tries_and_earns_its_points(ann, tab_of):
    await open_daily(ann)
    answer, tab = (await shown(ann)).attempt.puzzle.answer, await tab_of(ann)
    for move in (answer[0], None, *answer):
        if move:
            await tab.act("move", **tab.move_of(move.source.label, move.size, move.target.label))
        else:
            await tab.press("Undo")
    assert "Solved in 2 tries!" in tab.text
    assert "\n300 points for this server's" in tab.text
    assert tab.labels == ["Daily Spider", "More puzzles"]


async def test_no_card_can_be_moved_once_a_puzzles_moves_have_run_out(ann, tab_of):
    await ann.slash("spider puzzle")
    tab, answer = await tab_of(ann), (await shown(ann)).attempt.puzzle.answer
    first = answer[0].source.label
    await tab.act("move", **next(move for move in tab.moves if move["source"] != first))
    while tab.moves:
        await tab.act("move", **tab.moves[-1])
    assert ("goal is not met" in tab.text, tab.view["table"]["moves"]) == (True, None)


async def test_a_shared_table_shows_the_others_moves_and_keeps_its_rules(world, ann, tab_of):
    post = await ann.slash("klondike together")
    hostile = world.person("<b>**Di**</b>")
    await hostile.press("Menu", on=post)
    tab = await tab_of(hostile)
    await ann.press("Draw", on=post)
    await tab.next("view")
    assert "Last move by Ann" in tab.text
    await tab.act("stock")
    assert "Last move by <b>**Di**</b>" in tab.text.replace("\u200b", "")
    for label in ("Menu", "Restart"):
        await tab.press(label)
    assert "Only whoever started this table" in tab.text
    await world.wait(MINUTE)
    assert "2 moves" in post.text
    await world.person("Mod", admin=True).slash("solitaire-admin bar", player=hostile.user)
    await tab.next("view")
    await tab.act("stock")
    assert ("barred" in tab.text, turns(world).count("draw")) == (True, 2)


async def test_a_duels_progress_stays_sealed_until_both_have_joined(ann, bob, tab_of):
    duel = await ann.slash("spider race", opponent=bob.user)
    await ann.press("Join", on=duel)
    tab = await tab_of(ann)
    await bob.press("Join", on=duel)
    rivals = (await tab.next("rivals"))["rivals"]
    assert [(each["name"], each["own"]) for each in rivals] == [("Ann", True), ("Bob", False)]
    assert [json.loads(each)["kind"] for each in tab.received] == ["view", "rivals"]


@pytest.mark.parametrize(("command", "most"), [("klondike new", 150), ("klondike daily", None)])
async def test_its_clock_stops_for_a_long_break_unless_the_game_is_ranked(
    world, ann, tab_of, command, most
):
    await ann.switch("Auto-move")
    await ann.slash(command)
    tab = await tab_of(ann)
    await world.wait(30)
    await tab.act("stock")
    await world.wait(10)
    await tab.press("Menu")
    assert tab.view["table"]["time"] == {"seconds": 40, "least": 1, "most": most}


async def test_a_page_hears_of_its_deadline(world, ann, tab_of):
    await ann.press("Join", on=await ann.slash("spider race", minutes=1))
    tab = await tab_of(ann)
    assert "Your time is up" in tab.text
    await world.wait(2 * MINUTE)
    await tab.next("view")
    assert "Ranking for this deal has closed" in tab.text
    assert (await tab.act("stock"))["foreseen"]


async def test_a_shared_tables_page_drops_a_name_that_is_erased(ann, bob, tab_of):
    post = await ann.slash("klondike together")
    await bob.press("Draw", on=post)
    await ann.press("Menu", on=post)
    tab = await tab_of(ann)
    assert "Bob" in tab.text
    await bob.slash("solitaire forget")
    await bob.press("Erase everything")
    await tab.next("view")
    assert "Bob" not in tab.text
