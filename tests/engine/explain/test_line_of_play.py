from engine.explain.line_of_play import Press, line_of_play, without_circles
from engine.games.catalog import VARIANTS
from engine.notation import read_moves
from engine.rules import play_all
from engine.turns import Act, Turn

UNDO, HINT, RESTART = (Turn(act, 0) for act in (Act.UNDO, Act.HINT, Act.RESTART))


def turn(moves, act=Act.MOVE):
    return Turn(act, 0, read_moves(moves))


def test_hints_and_undone_moves_count_towards_a_moves_number():
    played = line_of_play([turn("1-2x1"), HINT, turn("3-4x1"), UNDO, turn("5-6x1 6-f")])
    assert played[:4] == (read_moves("1-2x1 5-6x1 6-f"), (0, 1, 5, 6), False, (0, 4, 4))


def test_moves_that_were_played_on_from_have_no_number():
    assert line_of_play([turn("1-2x1", Act.OPENING), turn("3-4x1")]).numbers == (0, 0, 1)


def test_a_restart_drops_the_try_before_it_only_if_another_follows():
    first = [turn("1-2x1"), turn("3-4x1"), RESTART]
    assert line_of_play([*first, RESTART])[:4] == (
        read_moves("1-2x1 3-4x1"),
        (0, 1, 2),
        True,
        (0, 1),
    )
    assert line_of_play([*first, turn("5-6x1")])[:4] == (read_moves("5-6x1"), (0, 3), False, (3,))


def test_a_redone_tidy_is_one_press_of_tidy_and_copied_moves_are_one_press_each():
    tidy = turn("5-6x1 7-8x1", Act.TIDY)
    opening = turn("1-2x1 3-4x1", Act.OPENING)
    played = line_of_play([opening, tidy, UNDO, tidy._replace(act=Act.REDO)])
    assert played.presses[1:] == (Press(1, opening.moves[1:]), Press(2, tidy.moves, Act.TIDY))
    assert [played.last_seen(position) for position in range(5)] == [0, 1, 2, 2, 4]


def test_circles_are_cut_out_however_they_nest():
    freecell = VARIANTS["freecell"]
    rules, start = freecell.rules(), freecell.deal(1)
    moves = read_moves("1-a a-b b-c c-b b-d d-a 2-b b-c c-b 3-c")
    assert without_circles(rules, start, moves) == (
        read_moves("1-a 2-b 3-c"),
        play_all(rules, start, moves),
    )
