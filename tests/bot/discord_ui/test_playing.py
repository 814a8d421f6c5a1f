import asyncio
import copy

import pytest

from bot.store import games
from bot.usecases import play
from bot.usecases.game_access import Click, RefusedAtTable
from bot.usecases.services import Player
from engine.game import rebuild
from engine.piles import DEAL
from tests.support.tables import freecell, klondike, spider
from tests.support.world import BUTTON

ROW = "2C 3C 4C 5C 6C 7C 8C 9C TC JC"


@pytest.fixture
async def table(ann):
    """Deal 1 in two suits, whose column ends are 8♥ J♠ Q♠ 3♠ 10♥ A♥ 4♥ 7♥ Q♠ 7♠."""
    return await ann.slash("spider new", suits=2, deal=1)


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("spider", ["1 2 3 4 5", "6 7 8 9 10", "▾", "Undo Redo Tidy Deal"]),
        ("klondike", ["1 2 3 4", "5 6 7 Waste", "Draw Next playable", "▾", "Undo Redo"]),
        ("freecell", ["1 2 3 4", "5 6 7 8", "A B C D", "▾", "Undo Redo"]),
    ],
)
async def test_each_game_has_its_controls_under_a_described_picture(ann, game, rows):
    table = await ann.slash(f"{game} new")
    assert [" ".join(row) for row in table.rows] == [*rows, "Go back Menu Hint"]
    assert table.picture.startswith(b"\x89PNG")
    assert str((await ann.saved()).game.table.columns[3].up[-1]) in table.alt
    assert f"`/{game} resume`" in table.text


async def test_one_tap_is_one_move_and_one_request(world, ann, table):
    requests, picture = len(world.env.http_requests), table.picture
    await ann.press("8")
    assert len(world.env.http_requests) == requests + 1
    assert "1 move ·" in table.text
    assert "`7♥` · 8 → 1, onto `8♥`. Turned over `2♥`." in table.markdown
    assert table.picture != picture


async def test_a_pile_with_no_move_is_disabled_and_stays_in_place(table):
    assert table.enabled == ["2", "4", "5", "8", "10", "Deal", "Menu", "Hint"]


async def test_other_moves_lists_what_a_tap_would_not_play(ann, table):
    assert list(table.options) == ["J♠ · 2 → 9, onto Q♠", "Pick by hand…"]
    await ann.choose("J♠ · 2 → 9, onto Q♠")
    assert "J♠ · 2 → 9, onto Q♠. Turned over" in table.text


async def test_picking_by_hand_asks_for_a_count_only_for_an_empty_column(ann):
    await ann.sit_at("spider", spider("## .. TS\n9H\n8H\n7H"))
    for label in ("Pick by hand…", "Column 1: 9♥ 8♥ 7♥"):
        await ann.choose(label)
    assert "9♥ 8♥ 7♥ · 1 → 3, onto 10♠" in ann.screen.options
    for label in ("To column 2, empty: up to 3 cards…", "8♥ 7♥ · 1 → 2, empty"):
        await ann.choose(label)
    assert "1 move ·" in ann.screen.text


async def test_undo_goes_all_the_way_back_even_after_a_restart_of_the_bot(world, ann, table):
    start = (await ann.saved()).game.position
    await ann.press_all("8", "2", "Deal")
    await world.restart()
    await ann.press_all("Undo", "Undo", "Undo")
    assert (await ann.saved()).game.position == start
    assert "6 moves" in table.text
    assert "Undo" not in table.enabled


async def test_a_click_a_week_later_after_a_restart_still_plays(world, ann, table):
    await world.wait(7 * 24 * 3600)
    await world.restart()
    await ann.press("8")
    assert "1 move ·" in table.text


async def test_the_log_rebuilds_the_snapshot(world, ann, table):
    await ann.press_all("8", "Hint", "Deal", "Undo", "Menu", "Restart", "2", "Undo", "Undo")
    sql = world.services.database.read
    saved = await games.load(sql, (await ann.saved()).id, undos=100)
    assert rebuild(saved.game, await games.log(sql, saved)) == saved.game


async def test_a_stale_click_changes_nothing_and_redraws(ann, table):
    await ann.slash("spider resume")
    await ann.press("8")
    await ann.press("2", on=table)
    assert "changed nothing" in table.text
    assert (await ann.saved()).revision == 1
    await ann.press("2", on=table)
    assert "2 moves" in table.text


async def test_of_two_simultaneous_clicks_one_plays(world, ann, table):
    click = Click(Player(ann.id, "Ann", None), (await ann.saved()).at)
    results = await asyncio.gather(
        *(play.move(world.services, click, DEAL) for _ in range(2)),
        return_exceptions=True,
    )
    assert sum(isinstance(result, RefusedAtTable) for result in results) == 1
    assert (await ann.saved()).game.table.stock == 40


async def test_a_bystander_changes_nothing_and_is_offered_a_game(ann, bob):
    table = await ann.slash("spider new", suits=2, deal=1, public=True)
    before = copy.deepcopy(table.message.components)
    for label in ("8", "Menu", "Hint"):
        answer = await bob.press(label, on=table)
        assert answer.private
        assert "someone else's game" in answer.text
    assert table.message.components == before
    assert (await ann.saved()).revision == 0
    assert "0 moves" in (await bob.press("Play")).text


async def test_a_click_on_a_game_that_has_ended_shows_how(ann, table):
    await ann.slash("spider resume")
    await ann.press_all("Menu", "Resign")
    assert "put away before your first move" in (await ann.press("8", on=table)).text


async def test_deal_with_column_four_empty_names_column_four(ann):
    await ann.sit_at("spider", spider("## 2S 2S ..\n5S", stock=ROW))
    assert "column 4 is empty" in (await ann.press("Deal")).text
    assert (await ann.saved()).revision == 0


async def test_a_stuck_table_offers_ways_out_and_records_no_loss(ann):
    table = await ann.sit_at("spider", spider("## ##\n9S 9D\n8H"))
    assert "Stuck" in table.text
    assert table.rows[0] == ["Restart", "Resign"]
    await ann.press_all("1", "Resign", "Back")
    assert (await ann.saved()).game.outcome is None
    assert "Stuck" not in (await ann.press("Restart")).text


async def test_the_menu_swaps_the_controls_and_back_restores_them(ann, table):
    controls = table.labels
    await ann.press("Menu")
    assert table.rows == [
        ["Rescue", "Restart", "Resign"],
        ["Type moves", "Deal number"],
        ["New game", "Settings", "Home"],
        ["Help", "Back"],
    ]
    assert (await ann.press("Back")).labels == controls


async def test_resigning_a_game_with_moves_asks_first(ann, table):
    await ann.press_all("8", "Menu", "Resign")
    assert (await ann.saved()).game.outcome is None
    assert "You resigned" in (await ann.press("Resign")).text


async def test_a_random_deal_keeps_its_number_until_asked_and_is_then_practice(ann):
    table = await ann.slash("spider new")
    number = (await ann.saved()).deal.number
    await ann.press_all("Menu", "Deal number")
    assert "#" not in table.text.replace("-#", "")
    await ann.press("Take help")
    assert f"#{number} · practice" in table.text


async def test_a_random_deal_shows_its_number_when_it_ends(ann):
    table = await ann.slash("spider new")
    await ann.press_all("Menu", "Resign")
    assert f"#{(await ann.saved()).deal.number}" in table.text
    assert "practice" not in table.text


async def test_typed_moves_play_up_to_the_first_illegal_one(ann, table):
    answer = await ann.slash("spider move", moves="8 to 1, DEAL; undo 3-4 2-3")
    assert "3 moves" in answer.text
    assert "Stopped at move 4, `3-4`. Q♠ cannot go onto 3♠" in answer.text


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [("8-1 oops", "nothing was played"), ("1-2 " * 1001, "up to 1,000"), (",", "at least one")],
)
async def test_an_unreadable_chain_plays_nothing(ann, table, moves, refusal):
    assert refusal in (await ann.slash("spider move", moves=moves)).text
    assert (await ann.saved()).revision == 0


async def test_typed_undos_reach_back_past_earlier_clicks(ann, table):
    await ann.press_all("8", "2", "Deal")
    answer = await ann.slash("spider move", moves="undo undo undo undo")
    assert "Stopped at move 4, `undo`. There is nothing to undo." in answer.text


async def test_the_longest_chain_is_saved_whole_and_can_be_undone(world, ann, table):
    await ann.slash("spider move", moves="2-3 " + "3-9 9-3 " * 499 + "8-1")
    await ann.slash("spider move", moves="undo " * 600)
    sql = world.services.database.read
    saved = await games.load(sql, (await ann.saved()).id, undos=1000)
    assert (saved.revision, saved.game.depth, saved.game.ahead) == (1600, 400, 600)
    assert rebuild(saved.game, await games.log(sql, saved)) == saved.game


async def test_typing_without_a_game_says_how_to_get_one(ann):
    assert "/spider new" in (await ann.slash("spider move", moves="1-2")).text


async def test_the_form_plays_moves_and_gives_back_what_it_could_not_read(ann, table):
    await ann.type_moves("8-1\n2-3")
    assert "2 moves" in table.text
    await ann.type_moves("deal ``` @everyone")
    assert "```\ndeal ''' @everyone\n```" in table.text
    assert "2 moves" in table.text


async def test_a_form_opened_before_a_restart_still_plays(world, ann, table):
    await ann.press("Menu")
    form = await ann.actor.click(table.message, label="Type moves")
    await world.restart()
    await ann.actor.submit_modal(form, {"text": "deal"})
    assert "1 move ·" in table.text


async def test_at_the_turn_limit_resign_and_new_game_still_work(world, ann, table):
    world.sql("UPDATE games SET turns = 10000, moves = 10000")
    await ann.slash("spider resume")
    for label in ("8", "Hint"):
        assert "limit of 10,000 turns" in (await ann.press(label)).text
    assert "0 moves" in (await ann.press_all("Menu", "New game", "Start new game")).text
    world.sql("UPDATE games SET turns = 10000, moves = 10000 WHERE outcome IS NULL")
    await ann.slash("spider resume")
    assert "You resigned" in (await ann.press_all("Menu", "Resign", "Resign")).text


async def test_next_playable_counts_each_draw_and_reports_a_dead_pass(ann):
    table = await ann.sit_at("klondike", klondike("## ##\nKS 9H", stock="5C 6C QH 7C"))
    await ann.press("Next playable")
    assert "3 moves" in table.text
    assert "Drew 3 times, to Q♥." in table.text
    await ann.press_all("Waste", "Next playable")
    assert "No card in a whole pass" in table.text


async def test_a_game_left_with_finish_on_offer_can_be_won_at_any_time(world, ann):
    await ann.switch("Auto-move")
    await ann.sit_at("freecell", freecell("QS KH\nKS QH", home="JS JH KD KC"))
    assert "Finish" not in ann.screen.labels
    await ann.press("1")
    await world.wait(30 * 24 * 3600)
    await world.restart()
    assert (await ann.slash("freecell resume")).rows[-2] == ["Undo", "Redo", "Finish"]
    assert "You won" in (await ann.press("Finish")).text


async def test_an_unexpected_error_is_logged_and_answered(world, ann, table, errors):
    world.sql("UPDATE games SET position = 'damaged'")
    assert "Something went wrong" in (await ann.press("8")).text
    assert "Something went wrong" in (await ann.slash("spider resume")).text
    assert len(errors) == 2
    errors.clear()


async def test_no_view_is_kept_in_memory(world, ann, table):
    tasks = len(asyncio.all_tasks())
    await ann.press_all("8", "Undo", "Menu", "Help")
    assert len(asyncio.all_tasks()) == tasks
    assert all(len(button["custom_id"]) <= 100 for button in table.parts(BUTTON))
