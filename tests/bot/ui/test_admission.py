from collections import Counter

import pytest

from bot.ui.admission import ALLOWANCE, LEAST_COST, MOST_IN_HAND, Admission, Verdict

FLOODER, OTHER = 1, 2


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def admission(clock):
    return Admission(clock=clock)


def clicks(admission, clock, count, gap, work=0.005):
    verdicts = Counter()
    for _ in range(count):
        verdicts[verdict := admission.admit(FLOODER)] += 1
        if verdict is Verdict.ADMITTED:
            admission.release(FLOODER, work)
        clock.now += gap
    return verdicts


@pytest.mark.parametrize(("gap", "work"), [(LEAST_COST, 0.005), (1, 0.9), (5, 5)])
def test_a_player_who_waits_for_each_answer_is_never_refused(admission, clock, gap, work):
    assert clicks(admission, clock, 1000, gap, work) == {Verdict.ADMITTED: 1000}


def test_a_flood_is_held_to_a_pace_warned_once_a_second_and_soon_forgiven(admission, clock):
    verdicts = clicks(admission, clock, 1000, 0.01)
    assert verdicts[Verdict.ADMITTED] == pytest.approx((ALLOWANCE + 10) / LEAST_COST, abs=1)
    assert verdicts[Verdict.FLOODING] == 10
    assert admission.admit(OTHER) is Verdict.ADMITTED
    clock.now += LEAST_COST
    assert admission.admit(FLOODER) is Verdict.ADMITTED


def test_costly_requests_get_a_fifth_of_the_time(admission, clock):
    admitted = clicks(admission, clock, 1000, 0.1, work=0.1)[Verdict.ADMITTED]
    assert admitted == pytest.approx(1000 / 5, rel=0.05)


def test_past_the_ceiling_clicks_are_refused_until_one_is_done(admission):
    assert {admission.admit(player) for player in range(MOST_IN_HAND)} == {Verdict.ADMITTED}
    assert admission.admit(MOST_IN_HAND) is Verdict.OVERLOADED
    admission.release(0, 0.005)
    assert admission.admit(MOST_IN_HAND) is Verdict.ADMITTED
