import asyncio
import re

import pytest

from bot.model.saved_game import Revision
from bot.usecases import play
from bot.usecases.game_access import GUESTS_MOVES, Click, RefusedAtTable
from bot.usecases.services import Player
from engine.game import MOST_TURNS
from engine.piles import DEAL
from engine.position import write_position
from tests.support import tables
from tests.support.endings import DAY, board

EDITED = 7


@pytest.fixture
async def table(ann):
    return await ann.slash("spider together", suits=2)


@pytest.mark.parametrize("game", ["spider", "klondike", "freecell"])
async def test_anyone_moves_and_the_table_says_who_did(ann, bob, game):
    table = await ann.slash(f"{game} together")
    assert not table.private
    for person in (bob, ann):
        label = next(
            label for label in table.enabled if label.isdigit() or label in ("Deal", "Draw")
        )
        await person.press(label, on=table)
        assert f"Last move by **{person.user.name}**" in table.text
    await bob.press("Undo", on=table)
    assert "Last move by **Bob**" in table.text


async def test_two_presses_at_once_make_one_move(world, ann, bob, table):
    ((game, revision),) = world.sql("SELECT id, turns FROM games")
    clicks = [Click(Player(each.id, "", None), Revision(game, revision)) for each in (ann, bob)]
    moves = (play.move(world.services, click, DEAL) for click in clicks)
    results = await asyncio.gather(*moves, return_exceptions=True)
    assert sum(isinstance(result, RefusedAtTable) for result in results) == 1
    assert world.sql("SELECT moves FROM games") == world.sql("SELECT moves FROM movers") == [(1,)]

    late = await bob.press("Deal", on=table)
    assert late.private
    assert "Someone moved first" in late.text


async def test_the_menu_opens_in_private_and_leaves_the_table_to_the_others(world, ann, bob, table):
    assert (await bob.press("Menu", on=table)).private
    assert "Deal" in table.enabled
    await bob.press_all("Back", "Deal")
    await world.wait(EDITED)
    assert "Last move by **Bob**" in table.text


async def test_only_its_starter_or_an_admin_restarts_or_ends_it(world, ann, bob, table):
    admin = world.person("Cy", admin=True)
    await bob.press("Deal", on=table)
    await bob.press("Deal", on=table)
    for label in ("Restart", "Resign"):
        await bob.press("Menu", on=table)
        assert "Only whoever started" in (await bob.press(label)).text
    assert world.sql("SELECT depth, outcome FROM games") == [(2, None)]
    await ann.press("Menu", on=table)
    await ann.press("Restart")
    await world.wait(EDITED)
    assert "Restarted" in table.text
    await admin.press("Menu", on=table)
    await admin.press_all("Resign", "Resign")
    await world.wait(EDITED)
    assert "**Cy** ended the game." in table.text
    assert "You resigned" not in table.text


async def test_a_win_credits_everyone_and_earns_nothing(world, ann, bob):
    table = await ann.slash("klondike together")
    await ann.press("Draw", on=table)
    await ann.press("Draw", on=table)
    last_card = write_position(tables.klondike("KS", home="KC KD KH QS"))
    world.sql("UPDATE games SET position = ?, line = ''", last_card)
    table = await ann.slash("klondike together")
    await bob.press("1", on=table)
    assert "**Bob** made the last move." in table.text
    assert re.search(r"Played by \*\*Ann\*\* \(\d moves\) and \*\*Bob\*\* \(1 move\)", table.text)
    assert world.sql("SELECT count(*) FROM results") == [(0,)]
    assert await board(ann) == []

    again = await bob.press("New table", on=table)
    assert not again.private
    assert "Played by" in table.text
    await ann.press("New table", on=table)
    assert world.sql("SELECT count(*) FROM games") == [(2,)]


async def test_a_shared_tables_replay_is_nobodys_own_game(ann, bob, table):
    await bob.press("Deal", on=table)
    await ann.press("Menu", on=table)
    shared = await ann.press_all("Resign", "Resign", "Replay", "Share to channel")
    assert "**Ann** shares a game of Spider · 2 suits, played together." in shared.text


async def test_the_command_brings_back_the_channels_table_until_it_is_left(world, ann, bob, table):
    await ann.press("Deal", on=table)
    assert "2 suits** · 1 move " in (await bob.slash("spider together")).text
    assert "0 moves" in (await bob.slash("spider together", suits=4)).text
    elsewhere = world.person("Cy", world.server("Other"))
    assert "0 moves" in (await elsewhere.slash("spider together", suits=2)).text
    await world.wait(DAY + 1)
    assert "0 moves" in (await bob.slash("spider together", suits=2)).text


async def test_a_shared_table_leaves_its_starters_own_games_alone(world, ann, bob):
    await ann.switch("Coach")
    await ann.slash("spider new", deal=3)
    table = await ann.slash("spider together")
    await bob.press("Deal", on=table)
    assert "oach" not in table.text
    assert "#3" in (await ann.slash("spider move", moves="deal")).text
    assert not [label for label in (await ann.slash("spider resume")).labels if "Resume" in label]
    await bob.press("Menu", on=table)
    assert (await bob.press("New game")).private
    assert "Shared" in table.text


async def test_a_barred_or_erased_mover_is_not_named(world, ann, bob, table):
    admin, di = world.person("Cy", admin=True), world.person("Di")
    await di.press("Deal", on=table)
    await di.slash("solitaire forget")
    await di.press("Erase everything")
    await world.wait(EDITED)
    assert "Di" not in table.text
    await bob.press("Deal", on=table)
    await admin.slash("solitaire-admin bar", player=bob.user)
    await world.wait(EDITED)
    assert "Last move by **Someone**" in table.text


async def test_a_shared_table_opens_from_the_home_screen_but_not_in_a_dm(ann):
    await ann.slash("solitaire play")
    assert not (await ann.press_all("Shared table", "Draw 3")).private
    assert "a server or a group" in (await ann.in_dm().slash("spider together")).text


async def test_a_table_that_the_solver_won_is_not_called_won_together(world, ann):
    await ann.slash("klondike together")
    last_card = write_position(tables.klondike("KS", home="KC KD KH QS"))
    world.sql("UPDATE games SET position = ?, line = '', rescues = 1", last_card)
    table = await ann.slash("klondike together")
    await ann.press("1")
    assert "Finished with help" in table.text


async def test_a_guest_takes_back_the_last_turn_and_no_more(world, ann, bob, table):
    for _ in range(3):
        await ann.press("Deal", on=table)
    await bob.press("Undo", on=table)
    assert "more than the last turn" in (await bob.press("Undo", on=table)).text
    await bob.press("Go back", on=table)
    assert "more than the last turn" in (await bob.choose("The start (2 turns)")).text
    bob.screen = table
    assert "more than the last turn" in (await bob.type_moves("redo undo undo deal")).text
    assert world.sql("SELECT depth, ahead FROM games") == [(2, 1)]


async def test_a_guest_cannot_turn_the_table_over_to_the_solver(world, ann, bob, table):
    world.sql("UPDATE games SET hints = 3")
    assert "can take help" in (await bob.press("Hint", on=table)).text
    await bob.press("Menu", on=table)
    assert "can take help" in (await bob.press("Rescue")).text
    assert "💡" in (await ann.press("Hint", on=table)).text


@pytest.mark.parametrize(
    "used", [f"movers SET moves = {GUESTS_MOVES}", f"games SET turns = {MOST_TURNS - GUESTS_MOVES}"]
)
async def test_a_guest_cannot_use_the_table_up(world, ann, bob, table, used):
    await bob.press("Deal", on=table)
    world.sql(f"UPDATE {used}")
    table = await ann.slash("spider together")
    assert "Only whoever started" in (await bob.press("Deal", on=table)).text
    assert "2 moves" in (await ann.press("Deal", on=table)).text


async def test_a_shared_table_takes_none_of_its_starters_room_and_stays_as_long_as_its_post(
    world, ann, table
):
    await ann.press_all("Deal", "Menu", "Resign", "Resign")
    assert world.sql("SELECT * FROM recent_games") == []
    world.sql("UPDATE games SET last_at = last_at - 31 * 86400")
    await world.wait(DAY)
    assert len(world.sql("SELECT * FROM games")) == 1
    world.sql("DELETE FROM posts")
    await world.wait(DAY)
    assert world.sql("SELECT * FROM games") == []


async def test_a_shared_table_is_a_picture_in_public_and_as_each_prefers_in_private(ann, bob):
    await ann.switch("Text table")
    table = await ann.slash("spider together")
    assert (await ann.press("Deal")).picture
    assert (await bob.press("Menu", on=table)).picture
    assert not (await ann.press("Menu", on=table)).picture
