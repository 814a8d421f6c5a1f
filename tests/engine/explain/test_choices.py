"""What a game's choices add up to: its accuracy, and what decided it."""

import pytest

from engine.explain.choices import Cause, ChanceReview, Choice, Mistake


def game(*chances):
    """One move to a choice, each given as its chance before and after. Large falls are mistakes."""
    choices = [Choice(at, at + 1, *pair) for at, pair in enumerate(chances)]
    falls = [each for each in choices if each.cost > 0.05]
    mistakes = [Mistake(each.start, each.before, each.after, (), each.before) for each in falls]
    return ChanceReview(tuple(choices), tuple(mistakes))


GOOD = [(0.8, 0.8)] * 20


def test_matching_or_beating_hint_is_full_accuracy():
    assert game(*GOOD, (0.8, 0.9)).accuracy == pytest.approx(1)


def test_one_thrown_game_scores_far_below_the_same_loss_in_small_slips():
    assert game(*GOOD, *GOOD, (0.8, 0.2)).accuracy < 0.5
    assert game(*[(0.8, 0.785)] * 40).accuracy > 0.8


def test_an_error_weighs_as_much_where_the_chance_is_small():
    assert game(*[(0.3, 0.3)] * 20, (0.3, 0.15)).accuracy < 0.5


def test_hopeless_and_guided_choices_and_short_games_are_not_scored():
    review = game(*GOOD[:4], (0.015, 0))
    guided = Choice(5, 6, 0.9, 0.1, own=False)
    assert review._replace(choices=(*review.choices, guided)).accuracy is None


@pytest.mark.parametrize(
    ("chances", "cause", "turned_at"),
    [
        ([(0.8, 0.3), (0.3, 0.3), (0, 0)], Cause.PLAY, 0),
        ([(0.8, 0.2), (0.9, 0.5), (0.5, 0.25), (0, 0)], Cause.PLAY, 1),
        ([(0.4, 0.3), (0.3, 0.2), (0.2, 0.1), (0.1, 0)], Cause.PLAY, None),
        ([(0.8, 0.8), (0.1, 0)], Cause.CARDS, None),
        ([(0.8, 0.1), (0.9, 0.9), (0, 0)], Cause.CARDS, None),
        ([(0.9, 0.1), (0.8, 0.1), (0.7, 0.7)], Cause.GIVING_UP, None),
        ([(0.4, 0.4), (0.35, 0.35)], Cause.GIVING_UP, None),
    ],
)
def test_a_game_turns_only_on_a_large_mistake_that_was_never_made_good(chances, cause, turned_at):
    review = game(*chances)
    assert review.cause is cause
    assert (review.turning_point and review.turning_point.at) == turned_at
