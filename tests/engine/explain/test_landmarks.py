from engine.explain.landmarks import landmarks
from tests.support.typed import dealt, typed


def offered(text):
    game = typed(dealt("spider-2", 1), text).game
    return {str(name): back for name, back in landmarks(game)}


def test_the_last_card_turned_each_deal_and_the_start_and_the_latest_turns_are_in_order():
    assert list(offered("8-1 2-3 3-9 9-3 3-9 deal deal").items()) == [
        ("Before deal 2", 1),
        ("Before deal 1", 2),
        ("Before J♠ · 3 → 9", 3),
        ("Before J♠ · 9 → 3", 4),
        ("Just after 9♠ turned over", 5),
        ("Before 9♠ turned over", 6),
        ("The start", 7),
    ]


def test_a_game_at_its_start_has_nowhere_to_go_back_to():
    assert offered("8-1 undo") == {}
