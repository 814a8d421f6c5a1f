import pytest

from engine.explain.differences import Gain, Harm, advantage, fault, tables_along
from engine.explain.line_of_play import line_of_play
from engine.games.spider import Spider
from engine.notation import read_moves
from engine.piles import DEAL
from engine.solve.chance import review_choices
from tests.support.careless import careless_game
from tests.support.tables import spider

RULES = Spider(4)
TABLE = spider(
    """
    ##  ##  ##  ..  ##  ##  7D  ##  ##
    5S  6S  6H  ..  2C  JH  ..  8C  2D
    ..  ..  ..  ..  TS  ..  ..  ..  5H
    """,
    stock="2C 2D 4C 4D 6C 6D 8C 8D TC TD",
).table


@pytest.mark.parametrize(
    ("played", "better", "gain", "column"),
    [
        ("deal", "1-2x1", Gain.NEW_CARD, 1),
        ("deal", "5-6x1 7-8x1 1-2x1", Gain.EMPTY_COLUMN, 7),
        ("deal", "5-4x1 7-8x1 1-2x1", Gain.NEW_CARD, 1),
        ("deal", "5-6x1 9-3x1 10-4x1 deal", Gain.LONGER_RUN, 3),
        ("deal", "5-6x1 9-4x1 deal", Gain.ORDER, 6),
        ("7-8x1", "5-6x1 7-8x1 1-2x1", Gain.NEW_CARD, 1),
        ("1-3x1", "1-2x1", Gain.LONGER_RUN, 2),
    ],
)
def test_a_line_is_named_by_its_first_gain_that_the_mistake_lacks(played, better, gain, column):
    assert advantage(RULES, TABLE, read_moves(played), read_moves(better)) == (gain, column - 1)


def test_a_line_that_only_fills_a_column_claims_no_gain():
    assert advantage(RULES, TABLE, (DEAL,), read_moves("5-4x1 deal")).gain is Gain.OTHER_LAYOUT


@pytest.mark.parametrize(("filler", "gain"), [("AC", Gain.BUILD), ("..", Gain.WIN)])
def test_a_build_is_a_gain_and_the_last_one_is_the_win(filler, gain):
    rows = [f"KS  AS  {filler}" + "  .." * 7, *(f"{rank}S" for rank in "QJT98765432")]
    table = spider("\n".join(rows)).table
    assert advantage(RULES, table, (DEAL,), read_moves("2-1x1")).gain is gain


@pytest.mark.parametrize(
    ("played", "better", "wrong"),
    [
        ("deal", "1-2x1", Harm.EARLY_DEAL),
        ("deal", "5-4x1 deal", Harm.UNTIDY_DEAL),
        ("1-4x1", "1-2x1", Harm.FILLED_COLUMN),
        ("1-4x1", "5-4x1 1-2x1", Harm.WRONG_FILLER),
        ("1-4x1", "5-6x1 1-4x1", Harm.EARLY_MOVE),
        ("7-4x1", "1-2x1", None),
        ("1-3x1", "1-2x1", Harm.WRONG_PLACE),
        ("9-2x1", "9-4x1 1-2x1", Harm.WRONG_PLACE),
        ("9-2x1", "9-4x1 4-3x1 1-2x1", Harm.WRONG_COVER),
        ("9-3x1", "3-7x1", Harm.COVERED_CARD),
        ("5-6x1", "1-2x1", Harm.MIXED_SUITS),
        ("5-6x1", "1-3x1", None),
        ("1-3x1", "5-6x1 1-3x1", Harm.EARLY_MOVE),
        ("9-3x1", "1-2x1", None),
    ],
)
def test_a_move_is_faulted_only_for_what_the_better_line_does_not_do(played, better, wrong):
    found = fault(RULES, TABLE, *read_moves(played), read_moves(better))
    assert (found and found.harm) is wrong


def check_harm(found, table, played, moves):
    """`moves` holds each move of the better line but a deal, with the table that it is made on."""
    fillers = [on.lifted(move) for move, on in moves if not on.cards(move.target)]
    uses = [(move, on) for move, on in moves if played.target in move[:2]]
    match found.harm:
        case Harm.EARLY_DEAL | Harm.UNTIDY_DEAL:
            assert played == DEAL
            assert moves
        case Harm.EARLY_MOVE:
            assert moves[0][0] != played
            assert table.lifted(played) in [on.lifted(move) for move, on in moves[1:]]
        case Harm.FILLED_COLUMN:
            assert (table.cards(played.target), fillers) == ((), [])
        case Harm.WRONG_FILLER:
            assert not table.cards(played.target)
            assert fillers[0] == found.instead != table.lifted(played)
        case Harm.WRONG_PLACE:
            assert table.lifted(moves[0][0]) == table.lifted(played)
            assert moves[0][0].target != played.target
        case Harm.COVERED_CARD:
            assert uses[0][0].source == played.target
        case Harm.WRONG_COVER:
            assert uses[0][0].target == played.target
            assert uses[0][1].lifted(uses[0][0]) == found.instead != table.lifted(played)
        case Harm.MIXED_SUITS:
            assert table.cards(played.target)[-1].suit != table.lifted(played)[0].suit
            for move, on in moves:
                assert {card.suit for card in on.cards(move.target)[-1:]} <= {
                    on.lifted(move)[0].suit
                }


def has_gained(found, tables):
    """Whether a line's tables show the gain. None for a gain that no single table shows."""
    if found.gain is Gain.BUILD:
        return len(tables[-1].builds) > len(tables[0].builds)
    if found.gain is Gain.NEW_CARD:
        return any(
            each.columns[found.slot].down and not each.columns[found.slot].up for each in tables
        )
    if found.gain is Gain.EMPTY_COLUMN:
        most = len(tables[0].empty_columns())
        empties = [each.empty_columns() for each in tables]
        return any(found.slot in each and len(each) > most for each in empties)
    return None


def test_in_reviewed_games_each_reason_tells_the_mistake_from_the_better_line():
    harms, gains = set(), set()
    for suits, number in [(suits, number) for suits in (1, 2) for number in range(1, 13)]:
        game, turns = careless_game(suits, number)
        rules, line = game.rules, line_of_play(turns)
        tables = game.tables_along(game.start, line.moves)
        review = review_choices(game, turns)
        assert all(line.last_seen(each.end) == each.end for each in review.choices)
        for mistake in review.mistakes:
            press, table = line.press_at(mistake.at), tables[mistake.at]
            assert (press.start, press.end) == (mistake.at, mistake.end)
            better = tables_along(rules, table, mistake.better)
            gained = advantage(rules, table, press.moves, mistake.better)
            assert has_gained(gained, better) is not False
            assert not has_gained(gained, tables_along(rules, table, press.moves))
            move = press.as_one_move(tables[press.start : press.end + 1])
            if found := move and fault(rules, table, move, mistake.better):
                check_harm(found, table, move, list(zip(mistake.better, better[:-1], strict=False)))
                harms.add(found.harm)
            gains.add(gained.gain)
    assert len(harms) >= 6
    assert len(gains) >= 3
