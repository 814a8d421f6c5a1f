"""Hint or par under a ranked attempt, and the winner's replay."""

import pytest

from engine.solve.chance import follow_hints
from tests.support.endings import HOUR, MINUTE, finish, wait_until, win, win_daily


def drop_turns(world):
    """A planted ending does not follow from its turns, so they cannot be replayed."""
    world.sql("DELETE FROM turns")


async def test_a_ranked_ending_tells_how_hint_did_and_hint_takes_no_place(world, ann):
    assert "Hint" not in (await win(ann)).text
    assert "played the same" not in (await ann.slash("klondike daily")).text
    game = (await ann.saved()).game
    won, moves, _ = follow_hints(game.rules, game.start)
    text = (await finish(ann, "klondike")).text
    deed = f"won in {len(moves)} moves" if won else "got stuck"
    assert f"**Hint** played the same cards without Undo, and {deed}" in text
    assert "Yours is the **first ranked win** of this deal." in text
    for command in ("klondike daily", "solitaire daily", "klondike leaderboard"):
        assert "of 1" not in (await ann.slash(command)).text


async def test_where_all_cards_show_it_is_the_par_of_the_review(ann):
    await ann.press("Join", on=await ann.slash("freecell race"))
    ending = await ann.win()
    par = (await ann.press("Review")).text.partition("our shortest solution, is ")[2].split(".")[0]
    assert f"**Par** for these cards is {par} moves." in ending.text


async def test_those_who_played_a_daily_can_watch_its_winner_once_it_has_closed(world, ann, bob):
    cy = world.person("Cy")
    await win_daily(ann, seconds=100)
    ending = await win_daily(bob)
    drop_turns(world)
    await wait_until(world, "01-02 01:59")
    assert "opens when ranking closes" in (await bob.press("Winner's replay", on=ending)).text
    await world.wait(HOUR)
    replay = await bob.press("Winner's replay", on=ending)
    assert (replay.private, replay.picture[:3], replay.labels) == (True, b"GIF", [])
    assert "🥇 **Ann** · 1:40" in replay.text
    for person, offered in ((bob, 1), (cy, 0)):
        await person.slash("solitaire daily")
        assert (await person.press("Yesterday")).enabled.count("Winner's replay") == offered
    await ann.switch("Name in the daily post")
    refusal = await bob.press("Winner's replay", on=ending)
    assert (refusal.picture, "Ann" in refusal.text) == (None, False)


@pytest.mark.parametrize("deed", ["bar", "results"])
async def test_a_races_replay_is_of_the_winner_whom_its_server_sees(world, ann, bob, deed):
    post = await ann.slash("klondike race", minutes=5)
    for person in (ann, bob):
        await person.press("Join", on=post)
        await finish(person, "klondike", entered=1 if person is ann else 99)
    drop_turns(world)
    assert "opens when ranking closes" in (await bob.press("Winner's replay")).text
    await world.wait(6 * MINUTE)
    mod = world.person("Mod", admin=True)
    assert "those who played" in (await mod.press("Winner's replay", on=post)).text
    assert "**Ann**" in (await bob.press("Winner's replay", on=post)).text
    if "Void" in (await mod.slash(f"solitaire-admin {deed}", player=ann.user)).labels:
        await mod.press("Void")
    assert "**Bob**" in (await bob.press("Winner's replay", on=post)).text
