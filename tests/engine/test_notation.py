import pytest

from engine.notation import Unreadable, read_chain, resolve
from engine.spider import Spider
from tests.support.tables import spider


def read(text):
    return " ".join(map(str, read_chain(text)))


@pytest.mark.parametrize(
    "text",
    [
        "3-7",
        "3>7",
        "3→7",
        "3 to 7",
        "3 TO 7",
        "3 - 7",
        "3 7",
        "3–7",
        "3—7",
        "3->7",
        "3--7",
        "３-７",
    ],
)
def test_a_move_is_read_as_people_type_it(text):
    assert read(text) == "3-7"


@pytest.mark.parametrize(
    "text",
    [
        "3-7 5-10x2 deal undo",
        "3-7, 5-10x2; DEAL\r\nUndo\n",
        "  3 7 5 10 X2 deal undo.",
        "`3-7` `5-10×2` `deal` `undo`",
        '["3-7", "5-10x2", "deal", "undo"]',
        "\ufeff“3-7\u00a05-10 x 2\tdeal undo”",
    ],
)
def test_a_chain_takes_any_separator(text):
    assert read(text) == "3-7 5-10x2 deal undo"


def test_letters_name_the_waste_the_foundations_and_the_cells():
    assert read("W-3 3-F FC-3 3-a D-3 d f draw 2-fh") == "w-3 3-f fc-3 3-a d-3 d-f draw 2-f"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3-7 banana", "Move 2 cannot be read at `banana`"),
        ("3-7 5", "Move 2 cannot be read at `5`"),
        ("3\n7", "Move 1 cannot be read at `3`"),
        ("375", "at `375`"),
        ("3-7-5", "at `3-7-5`"),
        ("f-3", "Say which foundation"),
        ("@everyone`x", "at `@everyone`,"),
    ],
)
def test_an_unreadable_chain_says_where(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_chain(text)


def test_a_chain_holds_a_thousand_moves():
    assert len(read_chain("1-2 " * 1000)) == 1000
    for text in ("1-2 " * 1001, " " * 10_000_000):
        with pytest.raises(Unreadable, match="up to 1,000 moves"):
            read_chain(text)


@pytest.mark.parametrize(("text", "size"), [("1-2", 3), ("1-3", 2), ("1-2x1", 1)])
def test_a_move_without_a_count_takes_the_longest_legal_run(text, size):
    table = spider("TS .. 9D\n9H\n8H\n7H").table
    assert resolve(Spider(4), table, read_chain(text)[0]).size == size
