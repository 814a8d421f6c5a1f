"""Every kind of game, with every kind of help and every way of ending."""

from itertools import product

import pytest

from bot.model.kinds import KINDS
from bot.screens.fair_play import TAKE_HELP
from bot.store import games, player_records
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
        assert str(TAKE_HELP) in ann.screen.text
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
