import pytest

from engine.cards import ACE
from engine.game import Game, Outcome
from engine.games.spider import Spider
from engine.notation import write_moves
from engine.piles import Area
from engine.solve.answer import Budget
from engine.solve.solver import solve
from tests.support.tables import spider
from tests.support.typed import dealt, typed


def at(text):
    return Game(Spider(4), Spider(4).deck, spider(text), 0, 0)


@pytest.mark.parametrize("auto_move", [False, True])
@pytest.mark.parametrize(
    ("number", "text"), [(1, "3a 32 7b 3c"), (617, "83 53 6a"), (24, "4-f 7-a 7-b 7-f")]
)
def test_freecell_moves_play_as_they_are_published(number, text, auto_move):
    assert typed(dealt("freecell", number, auto_move), text, auto_move).stop is None


@pytest.mark.parametrize("key", ["freecell", "klondike-1", "klondike-3"])
def test_a_solution_with_every_move_written_wins_with_auto_move_on(key):
    wins = 0
    for number in range(1, 7):
        game = dealt(key, number, auto_move=True)
        if solution := solve(game.rules, game.start, Budget(30)).moves:
            chain, wins = typed(game, write_moves(solution), auto_move=True), wins + 1
            assert (chain.stop, chain.game.outcome) == (None, Outcome.WON)
    assert wins > 2


def test_auto_move_catches_up_after_a_chain_that_wrote_its_moves():
    game = dealt("freecell", 24, auto_move=True)
    written = typed(game, "4-f 4-6 4-a 4-6 4-2 4-f 7-b 7-c", auto_move=True)
    assert written.stop is None
    assert written.game.position == typed(game, "4-6 4-a 4-6 4-2 7-b 7-c", True).game.position


def test_a_foundation_move_that_nothing_has_made_still_stops_the_chain():
    stop = typed(dealt("freecell", 24, auto_move=True), "4-f 7-a 3-f", auto_move=True).stop
    assert stop.number == 3
    assert "A foundation builds up in suit" in str(stop.rule)


def test_a_typed_stack_moves_in_one_turn_unless_each_move_must_be_written():
    game = at("## TS 9D\n9S\n8H")
    assert [write_moves(turn.moves) for turn in typed(game, "1-2").turns] == ["1-3x1 1-2x1 3-2x1"]
    assert "run of one suit" in str(typed(game, "1-2", compound=False).stop.rule)


def test_into_an_empty_column_a_stack_moves_only_when_its_size_is_given():
    game = at("## .. ..\n9S\n8H")
    assert len(typed(game, "1-2").game.table.columns[1].up) == 1
    assert len(typed(game, "1-2x2").game.table.columns[1].up) == 2


@pytest.mark.parametrize(
    ("text", "rule"),
    [("1-2", "not enough room"), ("tidy", "nothing to tidy"), ("redo", "nothing to redo")],
)
def test_a_step_that_cannot_be_made_says_why(text, rule):
    assert rule in str(typed(at("## TS\n9S\n8H"), text).stop.rule)


def test_tidy_undo_and_redo_can_be_typed():
    game = at("## ## ..\n9S 9H\n8H 8S")
    assert typed(game, "Tidy undo REDO").game.position == typed(game, "2-3 1-2 3-1").game.position


def test_a_solution_found_after_the_first_aces_went_home_wins_too():
    for number in (2, 3, 5):
        game = dealt("freecell", number, auto_move=True)
        solution = solve(game.rules, game.position, Budget(30)).moves
        assert typed(game, write_moves(solution), auto_move=True).game.outcome is Outcome.WON


@pytest.mark.parametrize("area", [Area.COLUMN, Area.CELL])
def test_a_solution_may_move_an_ace_that_auto_move_took_from_the_first_layout(area):
    games = (dealt("freecell", number, auto_move=True) for number in range(1, 100))
    game, first = next(
        (game, move)
        for game in games
        for move in game.rules.moves(game.start.table)
        if move.target.area is area and game.start.table.lifted(move)[0].rank == ACE
    )
    rest = solve(game.rules, game.rules.play(game.start, first), Budget(30)).moves
    chain = typed(game, write_moves((first, *rest)), auto_move=True)
    assert (chain.stop, chain.game.outcome) == (None, Outcome.WON)
    assert (chain.game.tally.moves, chain.game.tally.undos) == (1 + len(rest), 0)
