from dataclasses import replace

import pytest

from engine.controls.autoplay import with_auto_moves
from engine.controls.entered import auto_turn, redo_turn
from engine.game import MOST_TURNS, Game, Outcome, Tally
from engine.games.klondike import Klondike
from engine.games.spider import Spider
from engine.notation import read_moves, write_moves
from engine.piles import IllegalMove, column
from engine.turns import Act, Turn, path
from tests.support.tables import klondike, spider

RULES = Spider(1)


def game_at(position, rules=RULES):
    return Game(rules, rules.deck, position, dealt_at=0, last_at=0)


def move(text, at=0):
    return Turn(Act.MOVE, at, read_moves(text))


def shuttle():
    return game_at(spider("9S 9D\n8H"))


def test_undo_and_hint_count_as_moves_and_restart_resets_nothing():
    game = shuttle()
    for turn in (move("1-2x1", 10), Turn(Act.UNDO, 20), Turn(Act.HINT, 30), Turn(Act.RESTART, 40)):
        game = game.after(turn)
    assert (game.tally.moves, game.tally.seconds) == (3, 40)
    assert game.position == game.start


def test_a_restart_can_be_undone():
    game = shuttle().after(move("1-2x1"))
    assert game.after(Turn(Act.RESTART, 0)).after(Turn(Act.UNDO, 0)).position == game.position


def test_a_two_hour_break_is_left_out_of_casual_time():
    game = shuttle().after(move("1-2x1", 10)).after(move("2-1x1", 7210))
    assert game.tally.seconds == 130


def test_undoing_a_build_takes_its_score_back():
    built = game_at(spider("## AS\n" + "\n".join(r + "S" for r in "KQJT98765432")))
    built = built.after(move("2-1x1"))
    assert RULES.score(built.table) == 1300
    assert "Built ♠" in built.recap.words
    assert RULES.score(built.after(Turn(Act.UNDO, 0)).table) == 0


def test_fifty_moves_back_to_the_same_position_gain_nothing():
    game = shuttle()
    for _ in range(25):
        game = game.after(move("1-2x1")).after(move("2-1x1"))
    assert (game.position, RULES.score(game.table), game.tally.moves) == (shuttle().position, 0, 50)


def test_at_the_turn_limit_only_resigning_is_left():
    game = replace(shuttle(), tally=Tally(turns=MOST_TURNS - 1)).after(move("1-2x1"))
    for turn in (move("2-1x1"), Turn(Act.UNDO, 0), Turn(Act.RESTART, 0)):
        with pytest.raises(IllegalMove, match="limit of 10,000 turns"):
            game.after(turn)
    assert game.after(Turn(Act.RESIGN, 0)).outcome is Outcome.RESIGNED


def test_a_finished_game_takes_no_more_turns():
    with pytest.raises(IllegalMove, match="over"):
        shuttle().after(Turn(Act.RESIGN, 0)).after(Turn(Act.RESIGN, 0))


def test_the_recap_names_and_marks_the_moved_and_the_turned_cards():
    recap = game_at(spider("[4D] 9S\n8H\n7H")).after(move("1-2x2")).recap
    assert recap.words == "8♥ 7♥ · 1 → 2, onto 9♠. Turned over 4♦."
    assert (recap.moved, recap.turned) == (((column(1), 2),), (column(0),))


def test_one_undo_takes_back_a_move_with_all_its_auto_moves():
    rules, position = Klondike(1), klondike("[2S] 9S\n[AS]\n8H")
    moves = with_auto_moves(rules, position, read_moves("1-2x1"))
    game = game_at(position, rules).after(Turn(Act.MOVE, 0, moves))
    assert game.recap.words == (
        "8♥ · 1 → 2, onto 9♠. Turned over A♠ 2♠. A♠ 2♠ went to the foundations."
    )
    assert (game.tally.moves, game.tally.entered, game.recap.turned) == (3, 1, ())
    assert game.after(Turn(Act.UNDO, 0)).position == position


def test_the_path_leaves_out_undone_moves_and_all_before_a_restart():
    undo, restart = Turn(Act.UNDO, 0), Turn(Act.RESTART, 0)
    log = [move("1-2x1"), restart, move("3-4x1"), move("5-6x1"), undo, Turn(Act.HINT, 0)]
    assert list(map(write_moves, path(log))) == ["3-4x1"]
    assert list(map(write_moves, path([*log, undo, undo]))) == ["1-2x1"]


def undo(back=1):
    return Turn(Act.UNDO, 0, back=back)


def test_going_back_counts_one_move_and_redo_counts_the_moves_that_it_makes():
    game = played = game_at(spider("## TS 9D\n9S\n8H")).after(move("1-3x1 1-2x1 3-2x1"))
    game = game.after(move("2-3x1")).after(undo(back=2))
    assert (game.tally.moves, game.depth, game.ahead) == (5, 0, 2)
    game = game.after(redo_turn(game, 0))
    assert (game.position, game.tally.moves, game.ahead) == (played.position, 8, 1)


def test_a_new_move_leaves_nothing_to_redo_but_a_hint_does_not():
    game = shuttle().after(move("1-2x1")).after(undo()).after(Turn(Act.HINT, 0))
    assert game.ahead == 1
    assert game.after(move("1-2x1")).ahead == 0


def test_redo_does_not_count_a_rescue_again():
    game = shuttle().after(Turn(Act.RESCUE, 0, read_moves("1-2x1"))).after(undo())
    assert game.after(redo_turn(game, 0)).tally.rescues == 1


@pytest.mark.parametrize(
    ("turn", "name"),
    [
        (move("1-3x1"), "8♥ · 1 → 3"),
        (move("1-3x1 1-2x1 3-2x1"), "9♠ 8♥ · 1 → 2"),
        (move("deal"), "the deal"),
        (Turn(Act.TIDY, 0, read_moves("1-3x1 3-1x1")), "2 moves of Tidy"),
        (Turn(Act.RESCUE, 0, read_moves("1-3x1")), "1 move of Rescue"),
        (Turn(Act.RESTART, 0), "the restart"),
    ],
)
def test_undo_names_what_it_took_back(turn, name):
    game = game_at(spider("## TS 9D\n9S\n8H", stock="2C " * 10))
    assert game.after(turn).after(undo()).recap.words == f"Took back {name}."


def test_a_card_chosen_from_the_stock_is_named_with_its_draws():
    game = game_at(klondike("KS", stock="5C QH 7C", seen=True), Klondike(1))
    game = game.after(move("draw draw w-1"))
    assert game.recap.words == "Drew 2 times, then Q♥ · waste → 1, onto K♠."
    assert game.after(undo()).recap.words == "Took back 2 draws and Q♥ · waste → 1."


def test_aces_that_go_home_at_the_deal_cannot_be_undone_and_count_with_the_first_move():
    game = game_at(klondike("[5D] [5H]\nAS AH", stock="9C"), Klondike(1))
    game = game.after(auto_turn(game, 0))
    assert game.recap.words == "A♠ A♥ went to the foundations. Turned over 5♦ 5♥."
    assert (game.depth, game.tally.moves, game.after(move("draw")).tally.moves) == (0, 0, 3)


def test_the_path_keeps_the_first_aces_and_drops_those_of_an_undone_restart():
    aces = Turn(Act.AUTO, 0, read_moves("1-f"))
    log = [aces, move("draw"), move("2-3x1"), Turn(Act.RESTART, 0), aces, move("4-5x1")]
    assert list(map(write_moves, path(log))) == ["1-f", "4-5x1"]
    assert list(map(write_moves, path([*log, undo(back=3)]))) == ["1-f", "draw"]
