import asyncio
import threading

import pytest

from bot.usecases import assist, play
from bot.usecases.game_access import Click, RefusedAtTable
from bot.usecases.services import Agreed, Player
from engine.notation import read_moves
from engine.position import write_position
from engine.rules import wins
from engine.solve.answer import Budget
from tests.support.losing import LOSING, lose
from tests.support.tables import klondike, spider


async def test_a_hint_is_marked_gives_its_reason_and_one_more_tap_plays_it(ann):
    table = await ann.slash("spider new", suits=2, deal=1)
    picture = table.picture
    await ann.press("Hint")
    assert "turns over a card in column" in table.text
    assert table.picture != picture
    hinted = table.text.split("💡 **")[1].split("**")[0]
    await ann.press("Play hint")
    assert f"{hinted}. Turned over" in table.text
    assert "2 moves" in table.text


async def test_three_hints_are_free_and_the_fourth_asks_once(ann):
    table = await ann.slash("spider new")
    await ann.press_all(*["Hint", "Play hint"] * 3, "Hint", "Back")
    assert "practice" not in table.text
    await ann.press_all("Hint", "Take help", "Play hint", "Hint")
    assert "· practice · with help" in table.text
    assert "Play hint" in table.labels


async def test_a_rescue_that_finds_no_win_is_free_and_its_offer_stands_and_tells_nothing(ann):
    await lose(ann, "freecell")
    ann.world.sql("UPDATE games SET practice = 0")
    table = await ann.press_all("Menu", "Rescue", "Take help", "Menu", "Rescue")
    assert "This game is lost from here" in table.text
    assert ("practice" in table.text, "turn" in table.text.partition("🛟")[2]) == (False, False)
    assert "that Rescue found counts as help" in (await ann.press("Go back to a win")).text
    assert "practice" in (await ann.press("Take help")).text


async def test_a_hint_that_is_asked_for_at_a_dead_end_is_not_spent(ann):
    columns = "## ## ## ## ## ## ##\n9S 9C 9H 9D 5S 5H 5D"
    older = await ann.slash("klondike new")
    ann.world.sql(
        "UPDATE games SET position = ?, line = ''",
        write_position(klondike(columns, stock="JC QC", seen=True)),
    )
    assert "No hint can help" in (await ann.press("Hint", on=older)).text
    assert "Undo" not in ann.screen.text
    assert "Play hint" not in ann.screen.labels
    assert (await ann.saved()).game.tally.hints == 0


async def test_following_hints_wins_freecell_with_auto_move_on(ann):
    await ann.slash("freecell new", deal=1)
    for _ in range(100):
        await ann.press_all("Hint", "Play hint")
        if "You won" in ann.screen.text:
            break
    assert "You won" in ann.screen.text


async def test_rescue_warns_first_then_plays_five_moves_and_lists_them(ann):
    table = await ann.slash("spider new", suits=4)
    assert "A Rescue that finds no win costs nothing." in (await ann.press("Menu")).text
    await ann.press_all("Rescue", "Take help")
    assert "5 moves" in table.text
    assert all(f"\n{number}. " in table.text for number in range(1, 6))
    await ann.press("Undo")
    saved = await ann.saved()
    assert saved.game.position == saved.game.start


@pytest.mark.parametrize("game", LOSING)
async def test_rescue_admits_a_loss_and_goes_back_to_the_last_winnable_position(ann, game):
    await lose(ann, game)
    await ann.press_all("Menu", "Rescue")
    assert "This game is lost from here" in ann.screen.text
    await ann.press_all("Menu", "Back", "Go back to a win")
    assert "Rescue played" in (await ann.press_all("Menu", "Rescue")).text


async def test_rescue_says_when_no_position_could_be_won(ann):
    await ann.slash("freecell new", deal=11982)
    await ann.press_all("1", "Menu", "Rescue")
    assert "no win from any earlier position" in ann.screen.text
    assert not any(label.startswith("Go back ") for label in ann.screen.labels)


async def test_finish_appears_in_spider_within_the_click_that_shows_the_last_card(ann):
    rows = ["[2S] 4S KS", "3S .. QS", ".. .. JS", *(f".. .. {rank}S" for rank in "T98765")]
    await ann.sit_at("spider", spider("\n".join(rows).replace("KS", "KS AS"), builds=7, filler=""))
    assert ann.screen.rows[-2][-1] == "Deal"
    assert (await ann.press("1")).rows[-2] == ["Undo", "Redo", "Tidy", "Finish"]
    assert "You won" in (await ann.press("Finish")).text


@pytest.fixture
async def jam(world):
    """Fills places in a lane, the slow one unless told, with jobs that last until the test ends."""
    release, tasks = threading.Event(), []

    async def fill(*players, lane=world.services.workers.slow):
        tasks.extend(asyncio.create_task(lane.run(player, release.wait)) for player in players)
        await asyncio.sleep(0)

    fill.release = release.set
    yield fill
    release.set()
    await asyncio.gather(*tasks, return_exceptions=True)


async def test_a_full_queue_says_busy_loses_nothing_and_delays_no_move(ann, jam):
    await ann.switch("Solvable deals only")
    await ann.slash("spider new")
    await jam(*range(100))
    assert "busy, try again" in (await ann.press_all("Menu", "Rescue", "Take help")).text
    assert (await ann.saved()).revision == 0
    assert "2 moves" in (await ann.press_all("Deal", "Hint")).text


async def test_a_long_chain_may_be_told_to_wait_but_never_a_short_one(world, ann, jam):
    await ann.slash("klondike new")
    before = (await ann.saved()).revision
    await jam(*range(100), lane=world.services.workers.chains)
    assert "busy, try again" in (await ann.slash("klondike move", moves="draw " * 51)).text
    await ann.slash("klondike move", moves="draw " * 50)
    assert (await ann.saved()).revision == before + 50


async def test_a_player_has_one_search_at_a_time(ann, jam):
    await ann.slash("spider new")
    await jam(ann.id)
    assert "still busy with your last request" in (await ann.press("Hint")).text


async def test_a_slow_answer_is_dropped_if_the_game_has_moved_on(world, ann, jam):
    await ann.switch("Solvable deals only")
    await ann.slash("spider new")
    click = Click(Player(ann.id, "Ann", None, agreed=Agreed(help=True)), (await ann.saved()).at)
    await jam(0)
    rescue = asyncio.create_task(assist.rescue(world.services, click))
    await play.move(world.services, click, *read_moves("deal"))
    jam.release()
    with pytest.raises(RefusedAtTable, match="changed nothing"):
        await rescue
    assert (await ann.saved()).game.tally.moves == 1


async def test_the_coach_is_silent_until_asked_and_then_marks_the_game(ann):
    table = await ann.slash("spider new", deal=1)
    assert "Coach" not in (await ann.press("8")).text
    await ann.switch("Coach")
    assert "Coach" not in (await ann.press_all("Menu", "Back")).text
    await ann.press("Undo")
    assert "**Coach:** a win is still known." in table.text
    assert "with help" in table.text


async def test_in_a_game_for_points_the_coach_waits_to_be_asked(ann):
    await ann.switch("Coach")
    table = await ann.slash("spider new")
    assert "**Coach:**" not in (await ann.press("Deal")).text
    assert "· practice" not in table.text
    assert "**Coach:**" in (await ann.press_all("Start coach", "Take help")).text
    assert "coach" not in (await ann.slash("spider daily")).text.lower()
    assert "coach" not in (await ann.press("Deal")).text.lower()


async def test_the_coach_says_when_the_game_is_lost(ann):
    await ann.switch("Coach")
    assert "no win is left" in (await lose(ann, "freecell")).text


async def test_the_coach_does_not_forget_a_win_that_only_rescue_could_find(ann, monkeypatch):
    monkeypatch.setattr(play, "COACH_BUDGET", Budget(0))
    await ann.switch("Coach")
    await ann.slash("spider new", suits=4, deal=1)
    assert "not known yet" in (await ann.press("Deal")).text
    await ann.press_all("Menu", "Rescue")
    for presses in (["Undo"], ["Redo"], ["Deal", "Undo"], ["Undo", "Undo"], ["Redo", "Redo"]):
        assert "a win is still known" in (await ann.press_all(*presses)).text
        saved = await ann.saved()
        assert wins(saved.game.rules, saved.game.position, saved.advice.line)


async def test_rescue_does_not_play_again_the_aimless_moves_that_were_undone(ann):
    await ann.switch("Coach")
    await ann.slash("freecell new", deal=1)
    aimless = ["1-a", "a-b", "b-c", "c-d", "d-a"]
    for move in aimless:
        await ann.slash("freecell move", moves=move)
    await ann.press_all(*["Undo"] * len(aimless))
    rescued = await ann.press_all("Menu", "Rescue")
    assert ("Rescue played" in rescued.text, "A → cell B" in rescued.text) == (True, False)


async def test_the_coach_does_not_forget_a_loss_that_rescue_has_proved(ann, monkeypatch):
    monkeypatch.setattr(play, "COACH_BUDGET", Budget(0))
    await ann.switch("Coach")
    assert "not known yet" in (await lose(ann, "freecell")).text
    assert "no win is left" in (await ann.press_all("Menu", "Rescue")).text
    assert "no win is left" not in (await ann.press_all("Undo", "Undo")).text
    assert "no win is left" in (await ann.press_all("Redo", "Redo")).text
