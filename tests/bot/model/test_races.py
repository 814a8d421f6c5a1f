import pytest

from bot.model.boards import RankKey
from bot.model.races import Racer, leaders, ranked
from engine.game import Outcome


def won(seconds=300, moves=100, helped=False, unplaced=False):
    return Racer(0, "", Outcome.WON, 100, RankKey(helped, seconds, moves), unplaced)


def got_to(progress, outcome=None, seconds=300, unplaced=False):
    return Racer(0, "", outcome, progress, RankKey(unplaced, seconds, 10), unplaced)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (won(seconds=9000, helped=True), got_to(99, seconds=1)),
        (won(seconds=900), won(seconds=60, helped=True)),
        (won(seconds=299, moves=500), won(seconds=300, moves=90)),
        (won(moves=99), won(moves=100)),
        (got_to(41, Outcome.RESIGNED), got_to(40)),
        (got_to(1), won(seconds=5, helped=True, unplaced=True)),
        (got_to(1), got_to(90, unplaced=True)),
    ],
    ids=["a win", "no help", "time", "moves", "progress", "the solver's win", "its progress"],
)
def test_each_rule_of_the_ranking_decides_by_itself(better, worse):
    better, worse = better._replace(player=1), worse._replace(player=2)
    for joined in ([better, worse], [worse, better]):
        field = ranked(joined)
        assert [racer.player for racer in field] == [1, 2]
        assert [racer.player for racer in leaders(field)] == [1]


def test_those_who_are_level_share_a_place_in_the_order_that_they_joined():
    joined = [got_to(5, seconds=9), won(), got_to(5, seconds=1), won(), got_to(2)]
    field = ranked(racer._replace(player=number) for number, racer in enumerate(joined))
    assert [(racer.player, racer.place) for racer in field] == [
        (1, 1),
        (3, 1),
        (0, 3),
        (2, 3),
        (4, 5),
    ]


def test_nobody_leads_without_progress_of_their_own():
    field = ranked([got_to(0), won(helped=True, unplaced=True)])
    assert leaders(field) == []
    assert field[1].place is None
