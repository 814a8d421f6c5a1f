import pytest

from bot.render.palette import CORAL, CYAN, DIMMED, GOLD
from bot.render.review import draw_review
from engine.games.catalog import VARIANTS
from engine.piles import DEAL, DRAW, Move, column
from tests.bot.render.scenes import WON, all_face_up, game, rgb, where

TABLE = all_face_up()


def plot(outlook, cursor=None):
    return rgb(draw_review(TABLE, outlook, cursor, None, None))[56:194, 190:]


def test_each_outlook_has_a_lane_of_its_own_and_its_share_of_the_width():
    pixels = plot(["won"] * 50 + ["unknown"] * 25 + ["lost"] * 25)
    won, unknown, lost = (where(pixels, colour) for colour in (CYAN, DIMMED, CORAL))

    for axis in (0, 1):
        assert won[axis].max() < unknown[axis].min() <= unknown[axis].max() < lost[axis].min()
    assert won[1].size == pytest.approx(2 * lost[1].size, rel=0.03)


def test_one_position_among_ten_thousand_still_shows():
    assert where(plot(["lost"] * 5000 + ["won"] + ["lost"] * 4999), CYAN)[0].size


@pytest.mark.parametrize("wins", [1, 30, 99])
def test_the_cursor_stands_where_the_win_ends(wins):
    pixels = plot(["won"] * wins + ["lost"] * (100 - wins), cursor=wins - 1)

    assert where(pixels, GOLD)[1].min() == pytest.approx(where(pixels, CYAN)[1].max(), abs=3)


def test_a_game_that_was_winnable_to_its_end_has_no_turning_point():
    assert not where(plot(["won"] * 100, cursor=99), GOLD)[0].size


def test_the_axis_shows_the_tables_own_move_numbers():
    def axis(numbers):
        return rgb(draw_review(TABLE, ["won"] * 3, None, None, None, numbers))[194:240].tobytes()

    assert axis([0, 1, 2]) == axis(()) != axis([0, 1, 5])


def test_both_moves_are_drawn_between_their_columns():
    played, better = Move(column(0), column(2)), Move(column(9), column(6))
    table = rgb(draw_review(TABLE, ["won", "lost"], 0, played, better))[700:]

    assert set((where(table, CORAL)[1] - 10) // 100) >= {0, 1, 2}
    assert set((where(table, CYAN)[1] - 10) // 100) >= {6, 7, 8, 9}


@pytest.mark.parametrize("key", ["spider-4", "klondike-3", "freecell"])
def test_any_pair_of_moves_gets_a_picture_of_its_own(key):
    scene = game(key, 25)[-1]
    shape = VARIANTS[key].rules().shape
    moves = [tap.move for tap in scene.taps.values()][:2]
    moves += [None, *[DEAL] * bool(shape.deal), *[DRAW] * bool(shape.draw)]
    pairs = [(played, better) for played in moves for better in moves]

    assert len({draw_review(scene, ["won"], 0, *pair) for pair in pairs}) == len(pairs)


def test_a_won_game_is_reviewed_above_its_win_screen():
    assert where(rgb(draw_review(WON, ["won"] * 139, None, None, None))[600:], GOLD)[0].size
