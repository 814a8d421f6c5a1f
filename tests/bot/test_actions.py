import pytest

from bot.actions.action import ACTIONS, Action, read_action, write_action
from bot.actions.answers import ReplaceGame
from bot.actions.deals import DealGame
from bot.actions.settings import Switch
from bot.handlers import router
from bot.model.saved_game import Revision
from engine.games.catalog import VARIANTS


@pytest.mark.parametrize(
    ("action", "custom_id"),
    [
        (DealGame(VARIANTS["spider-2"], 0), "deal:spider-2:0"),
        (
            ReplaceGame(Revision(41, 12), DealGame(VARIANTS["freecell"])),
            "give-up:41:12:deal:freecell:",
        ),
        (Switch("coach", False), "set:coach:0"),
    ],
)
def test_an_action_is_read_back_from_its_id(action, custom_id):
    assert write_action(action) == custom_id
    assert read_action(custom_id) == action


@pytest.mark.parametrize("custom_id", ["", "fly:1", "undo:1", "undo:one:two", "play:pyramid"])
def test_an_id_that_this_release_did_not_make_is_no_action(custom_id):
    assert read_action(custom_id) is None


def test_a_verb_belongs_to_one_action():
    with pytest.raises(TypeError, match="Two actions"):

        class Again(Action, verb="undo"):
            pass


def test_an_action_has_exactly_one_handler():
    import bot.handlers  # noqa: F401

    with pytest.raises(TypeError, match="two handlers"):
        router.handles(Switch)(lambda request, action: None)

    class Forgotten(Action, verb="forgotten"):
        pass

    try:
        with pytest.raises(TypeError, match="No handler for Forgotten"):
            router.check_all_handled()
    finally:
        del ACTIONS["forgotten"]
