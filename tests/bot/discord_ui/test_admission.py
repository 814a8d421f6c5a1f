from collections import Counter

import pytest

from bot.runtime.admission import (
    ALLOWANCE,
    LEAST_COST,
    MOST_COST,
    MOST_IN_PROGRESS,
    Admission,
    Decision,
)

QUICK, OTHER = 1, 2


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def admission(clock):
    return Admission(ALLOWANCE, clock)


def pauses(admission, clock, gap, work, in_company=True):
    """Of a player who clicks again `gap` seconds after each answer."""
    held = []
    for _ in range(1000):
        if in_company:
            admission.admit(OTHER)
            admission.release(OTHER, 0)
        assert admission.admit(QUICK) is Decision.ADMITTED
        held.append(admission.pause(QUICK))
        clock.now += held[-1] + work
        admission.release(QUICK, work)
        clock.now += gap
    return held


@pytest.mark.parametrize(("gap", "work"), [(LEAST_COST, 0.005), (0.5, 0.9), (0, 5)])
def test_a_player_at_a_human_pace_is_never_held_back(admission, clock, gap, work):
    assert max(pauses(admission, clock, gap, work)) == 0


@pytest.mark.parametrize(("work", "each"), [(0.005, LEAST_COST), (0.1, 0.5), (0.3, MOST_COST)])
def test_a_script_that_waits_for_answers_is_slowed_to_its_share_and_never_refused(
    admission, clock, work, each
):
    began = clock.now
    assert max(pauses(admission, clock, 0, work)) <= MOST_COST
    assert clock.now - began == pytest.approx(1000 * each, rel=0.02)


def test_alone_on_the_bot_nobody_is_slowed_or_runs_up_a_long_debt(admission, clock):
    assert max(pauses(admission, clock, 0, 0.005, in_company=False)) == 0
    assert max(pauses(admission, clock, 0, 0.005)) == pytest.approx(MOST_COST + LEAST_COST)


def test_several_clicks_at_once_are_spread_out(admission):
    admission.admit(OTHER)
    for earlier in range(3):
        admission.admit(QUICK)
        assert admission.pause(QUICK) == earlier * LEAST_COST


def test_clicks_that_pile_up_are_refused_with_one_warning_a_second(admission, clock):
    pauses(admission, clock, 0, 0.1)
    verdicts = Counter(admission.admit(QUICK) for _ in range(100))
    assert verdicts == {Decision.ADMITTED: 1, Decision.FLOODING: 1, Decision.IGNORED: 98}
    assert admission.admit(OTHER + 1) is Decision.ADMITTED


def test_past_the_ceiling_clicks_are_refused_until_one_is_done(admission):
    assert {admission.admit(player) for player in range(MOST_IN_PROGRESS)} == {Decision.ADMITTED}
    assert admission.admit(MOST_IN_PROGRESS) is Decision.OVERLOADED
    admission.release(0, 0.005)
    assert admission.admit(MOST_IN_PROGRESS) is Decision.ADMITTED
