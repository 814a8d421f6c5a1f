from collections import Counter

import pytest

from bot.ui.admission import BURST, MOST_IN_HAND, PACE, Admission, Verdict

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
    return Admission(clock)


def clicks(admission, clock, count, gap):
    verdicts = Counter()
    for _ in range(count):
        verdicts[verdict := admission.admit(FLOODER)] += 1
        if verdict is Verdict.ADMITTED:
            admission.release(FLOODER)
        clock.now += gap
    return verdicts


def test_a_quick_player_is_never_refused(admission, clock):
    admission.admit(OTHER)
    assert clicks(admission, clock, 1000, PACE) == {Verdict.ADMITTED: 1000}


def test_a_flood_is_held_to_the_pace_warned_once_a_second_and_soon_forgiven(admission, clock):
    admission.admit(OTHER)
    verdicts = clicks(admission, clock, 1000, 0.01)
    assert verdicts[Verdict.ADMITTED] == pytest.approx(BURST + 10 / PACE, abs=1)
    assert verdicts[Verdict.FLOODING] == 10
    assert admission.admit(OTHER) is Verdict.ADMITTED
    clock.now += 2 * PACE
    assert admission.admit(FLOODER) is Verdict.ADMITTED


def test_haste_is_allowed_while_nobody_waits(admission, clock):
    assert clicks(admission, clock, 1000, 0) == {Verdict.ADMITTED: 1000}


def test_past_the_ceiling_clicks_are_refused_until_one_is_done(admission):
    assert {admission.admit(player) for player in range(MOST_IN_HAND)} == {Verdict.ADMITTED}
    assert admission.admit(MOST_IN_HAND) is Verdict.OVERLOADED
    admission.release(0)
    assert admission.admit(MOST_IN_HAND) is Verdict.ADMITTED
