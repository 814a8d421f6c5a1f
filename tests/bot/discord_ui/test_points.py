import asyncio

from bot.usecases import play
from bot.usecases.game_access import Stale
from bot.usecases.services import Player
from tests.support.endings import HOUR, board, deal, finish, plant_ending, win


async def test_the_win_screen_adds_up_the_points(ann):
    screen = await win(ann, "spider-2", seconds=300, moves=100)
    assert "This win counts on this server's Spider board." in screen.text
    assert "-# 1,000 for the win + 666 for time + 600 for moves" in screen.text
    assert "2,266 points" in screen.alt
    assert await board(ann, "spider") == ["🥇 Ann · 2,266"]


async def test_any_deal_and_the_relaxed_rule_are_multiplied_in(ann):
    await ann.switch("Solvable")
    await ann.switch("Relaxed")
    screen = await win(ann, "spider-1")
    assert ", 960 points" in screen.alt
    assert "250 for moves) ×1.2 any deal ×0.8 relaxed" in screen.text
    assert "1,200 points" in (await win(ann, "klondike-1")).alt


async def test_a_chosen_deal_and_a_revealed_one_earn_nothing(ann):
    await deal(ann, "klondike-1", deal=7)
    assert "is practice and earns no points" in (await finish(ann, "klondike")).text
    await deal(ann, "klondike-1")
    await ann.press_all("Menu", "Deal number", "Take help")
    assert "is practice and earns no points" in (await finish(ann, "klondike")).text
    assert await board(ann) == []


async def test_a_restart_is_not_practice_and_keeps_the_clock_but_a_long_break_is_left_out(
    world, ann
):
    await deal(ann, "klondike-1")
    await world.wait(30)
    await ann.press("Draw")
    await world.wait(2 * HOUR)
    await world.restart()
    await ann.press_all("Menu", "Restart")
    screen = await finish(ann, "klondike")
    assert "You won! 2:30 time" in screen.alt
    assert "1,150 points" in screen.alt


async def test_a_typed_solution_takes_a_second_a_move(world, ann):
    await ann.slash("spider new", suits=1)
    screen = await ann.win()
    ((seconds, moves, points),) = world.sql("SELECT seconds, moves, points FROM results")
    assert seconds == moves > 50
    assert points == 500 + 500 * 600 // (600 + moves) + 500 * 150 // (150 + moves)
    assert f", {points:,} points" in screen.alt


async def test_shuffling_cards_to_and_fro_gains_nothing(ann):
    async def points_after(shuffles):
        move = plant_ending(ann, await deal(ann, "spider-1"))
        screen = await ann.slash("spider move", moves="1-3 3-1 " * shuffles + move)
        return screen.alt.removesuffix(" points").split()[-1]

    assert [await points_after(0), await points_after(25)] == ["1,495", "1,333"]


async def test_two_simultaneous_winning_moves_pay_once(world, ann):
    move = plant_ending(ann, await deal(ann, "klondike-1"), moves=149, seconds=600)
    solitaire = (await ann.saved()).deal.variant.solitaire
    both = [
        play.type_command(world.services, Player(ann.id, "Ann", None), solitaire, move)
        for _ in range(2)
    ]
    with world.env.time_context():
        outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {play.Played, Stale}
    assert await board(ann) == ["🥇 Ann · 1,000"]
    assert world.sql("SELECT played, won FROM records") == [(1, 1)]


async def test_help_states_the_formula(ann):
    await ann.slash("solitaire help")
    text = (await ann.choose("How points add up")).text
    assert "worth × (1 + 600/(600 + seconds) + 150/(150 + moves))" in text
    assert "Spider · 4 suits is worth 2,000" in text
