import pytest

from engine.games.catalog import VARIANTS
from engine.notation import write_move
from tests.support.world import as_typed


def options_for(key):
    variant = VARIANTS[key]
    option = variant.solitaire.option
    return {option: variant.choice} if option else {}


async def test_a_two_suit_game_is_won_by_its_controls_across_a_restart(world, ann):
    await ann.slash("spider new", suits=2, deal=617)
    solution = await ann.solution()
    for number, move in enumerate(solution):
        if number == len(solution) // 2:
            await world.restart()
        await ann.play(move)
    assert "You won" in ann.screen.text
    assert "#617" in ann.screen.text
    assert f", {len(solution)} moves" in ann.screen.alt
    assert ann.screen.picture.startswith(b"\x89PNG")


@pytest.mark.parametrize("key", ["spider-1", "spider-4", "klondike-1", "klondike-3", "freecell"])
async def test_every_variant_is_won_by_its_controls(ann, key):
    await ann.slash(f"{VARIANTS[key].solitaire.key} new", deal=2, **options_for(key))
    for move in as_typed(await ann.saved(), await ann.solution()):
        if "Finish" in ann.screen.labels:
            await ann.press("Finish")
            break
        await ann.play(move)
    assert "You won" in ann.screen.text
    assert "with help" not in ann.screen.text


@pytest.mark.parametrize(
    ("key", "auto_move"),
    [("spider-4", True), ("klondike-3", True), ("klondike-1", False), ("freecell", True)],
)
async def test_rescue_and_finish_alone_win_a_random_deal(ann, key, auto_move):
    if not auto_move:
        await ann.switch("Auto-move")
    await ann.slash(f"{VARIANTS[key].solitaire.key} new", **options_for(key))
    await ann.press_all("Menu", "Rescue", "Take help")
    for _ in range(100):
        await ann.press("Finish" if "Finish" in ann.screen.labels else "Rescue")
        if "You won" in ann.screen.text:
            break
    assert "You won" in ann.screen.text
    assert "with help" in ann.screen.text
    assert "is practice and earns no points" in ann.screen.text


@pytest.mark.parametrize("game", ["spider", "klondike", "freecell"])
async def test_a_typed_solution_wins_with_auto_move_on(ann, game):
    await ann.slash(f"{game} new", deal=1)
    assert "You won" in (await ann.win()).text


async def test_a_solution_that_takes_cards_down_wins_one_move_at_a_time(ann):
    await ann.slash("klondike new", draw=1, deal=844)
    for move in as_typed(await ann.saved(), await ann.solution()):
        await ann.type_moves(write_move(move))
    assert "You won" in ann.screen.text


async def test_a_deal_whose_known_wins_need_auto_move_off_is_not_called_solvable(ann):
    assert "No solution is known" in (await ann.slash("klondike new", draw=3, deal=2873)).text
