"""Every kind of game, with every kind of help and every way of ending."""

import re
from itertools import product

import pytest

from bot.model.kinds import KINDS
from bot.store import games, player_records
from engine.games.catalog import VARIANTS
from engine.language import language_for, speaking
from engine.position import write_position
from tests.support.endings import DAY, LAST_MOVES, without_upkeep
from tests.support.kinds import BEGIN


async def no_help(person, game):
    pass


async def fourth_hint(person, game):
    person.world.sql("UPDATE games SET hints = 3, moves = moves + 3 WHERE id = ?", game)
    await person.press("Hint")


async def rescue(person, game):
    await person.press_all("Menu", "Rescue")


async def deal_number(person, game):
    await person.press_all("Menu", "Deal number")


async def coach(person, game):
    await person.switch("Coach")
    if "Start coach" in (await person.press("Draw")).labels:
        await person.press("Start coach")


async def win(person, game):
    person.world.sql(
        "UPDATE games SET position = ?, line = '', plan = '', last_act = 'move' WHERE id = ?",
        write_position(LAST_MOVES["klondike"][0]),
        game,
    )
    await person.press_all("Menu", "Back", "1")


async def resign(person, game):
    await person.press_all("Menu", "Resign", "Resign")


async def replace(person, game):
    await person.press_all("Menu", "New game", "Start new game")


async def win_too_late(person, game):
    await person.world.wait(2 * DAY)
    await win(person, game)


async def leave(person, game):
    await person.world.wait(2 * DAY)


def endings_of(key):
    if key == "ordinary":
        return [win, resign, replace]
    has_deadline = key in ("daily", "race", "duel")
    return [win, resign, win_too_late, leave] if has_deadline else [win, resign]


HELPS = [no_help, fourth_hint, rescue, deal_number, coach]
WHY_ASKED = {
    fourth_hint: "You have used your 3 free hints",
    rescue: "Rescue sees every card",
    deal_number: "The deal number gives away every card",
    coach: "The coach sees every card",
}
CASES = [
    pytest.param(key, helping, ending, id=f"{key}-{helping.__name__}-{ending.__name__}")
    for key in KINDS
    for helping, ending in product(HELPS, endings_of(key))
    # Once help has been taken, the two ways of passing a deadline are alike.
    if helping in (no_help, rescue) or ending not in (win_too_late, leave)
]


@pytest.mark.parametrize(("key", "helping", "ending"), CASES)
async def test_what_counts(world, ann, key, helping, ending):
    await without_upkeep(world)
    await ann.switch("Text table")
    world.sql("INSERT INTO records VALUES (?, 'klondike-1', 1, 1, 1, 1, 1, 1, 9, 9, 9, 9)", ann.id)
    await BEGIN[key](ann)
    ((game,),) = world.sql("SELECT max(id) FROM games")
    sql = world.services.database.read
    await ann.press("Draw")
    dealt = await games.load(sql, game)
    kind = dealt.kind
    assert dealt.practice == (not kind.earns_points)

    await helping(ann, game)
    if was_asked := "Take help" in ann.screen.labels:
        question = ann.screen.text.partition("**Take help?**")[2]
        assert WHY_ASKED[helping] in question
        assert ("earns no points" in question) == kind.earns_points
        assert ("ends any wins in a row" in question) == kind.earns_points
        assert ("takes no place" in question) == kind.one_attempt
        assert ("streak" in question) == (key == "daily")
        waiting = await games.load(sql, game)
        assert (waiting.practice, waiting.game.tally.helped) == (dealt.practice, False)
        await ann.press("Take help")
    helped = (await games.load(sql, game)).game.tally.helped
    assert helped or helping not in (fourth_hint, rescue)
    assert was_asked == (helped and (kind.earns_points or kind.one_attempt))

    await ending(ann, game)
    if kind.by_invitation:
        await world.wait(DAY)
    won, for_points = ending in (win, win_too_late), kind.earns_points and not helped
    is_paid = for_points and ending is win
    points = world.sql("SELECT points FROM results WHERE game = ? AND points > 0", game)
    assert len(points) == len(world.sql("SELECT 1 FROM entries")) == is_paid
    record = (await player_records.records(sql, ann.id))["klondike-1"]
    assert (record.played, record.won) == (1 + kind.counted, 1 + (kind.counted and won))
    assert record.in_a_row == (2 if is_paid else 0 if kind.earns_points else 1)
    if dealt.seat.race:
        assert world.sql("SELECT unplaced FROM racers WHERE game = ?", game) == [(helped,)]
    if dealt.seat.day:
        has_streak = "1-day streak" in (await ann.slash("solitaire daily")).text
        assert has_streak == (ending is win)


async def test_help_before_the_first_move_is_not_said_to_end_wins_in_a_row(ann):
    await ann.slash("klondike new")
    question = (await ann.press_all("Menu", "Rescue")).text
    assert "earns no points" in question
    assert "wins in a row" not in question


@pytest.mark.parametrize(
    ("key", "title", "why_no_points"),
    [
        ("daily", "Daily Klondike · draw 1", None),
        ("race", "Race: Klondike · draw 1", None),
        ("duel", "Duel: Klondike · draw 1", None),
        ("challenge", "Challenge: Klondike · draw 1", "A challenge is played for a place"),
        ("played-on", "Klondike · draw 1", "You played on from a review"),
    ],
)
async def test_a_first_win_is_titled_and_explained_by_its_kind(
    world, ann, key, title, why_no_points
):
    await BEGIN[key](ann)
    assert ann.screen.text.startswith(f"**{title}**")
    await win(ann, (await ann.saved()).id)
    assert ann.screen.text.startswith(f"**{title}**")
    assert "first attempt" not in ann.screen.text
    assert why_no_points in ann.screen.text if why_no_points else "no points" not in ann.screen.text


def test_a_title_keeps_the_difficulty_out_of_the_translated_words():
    with speaking(language_for("pt-BR")):
        assert KINDS["daily"].title(VARIANTS["spider-2"]) == "Spider do dia · 2 naipes"


@pytest.mark.parametrize("key", ["daily", "race", "duel"])
async def test_a_ranked_clock_has_run_on_when_the_game_is_resumed(world, ann, key):
    await BEGIN[key](ann)
    await world.wait(600)
    assert "· 10:00\n" in (await ann.slash("klondike resume")).text


@pytest.mark.parametrize("key", KINDS)
async def test_the_command_that_a_table_names_brings_that_table_back(world, ann, key):
    await ann.slash("klondike daily" if key == "ordinary" else "klondike new")
    await BEGIN[key](ann)
    ((game,),) = world.sql("SELECT max(id) FROM games")
    (command,) = re.findall("`/(klondike [a-z]+)` brings back", (await ann.press("Menu")).text)
    await ann.slash(command)
    await ann.press("Draw")
    assert world.sql("SELECT id FROM games WHERE last_act = 'move'") == [(game,)]
