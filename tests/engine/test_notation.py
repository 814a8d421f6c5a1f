from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.notation import Unreadable, Word, read_chain, resolve
from tests.support.tables import spider
from tests.support.typed import dealt, typed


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


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("1-а 2-В 3-с", "1-a 2-b 3-c"),
        ("3-8х2 3-8Х2", "3-8x2 3-8x2"),
        ("TİDY tıdy", "tidy tidy"),
        ("«1-2» „3-4“ ‹5-6›", "1-2 3-4 5-6"),
    ],
)
def test_the_letters_and_quotes_of_other_keyboards_read_as_those_they_look_like(text, clean):
    assert read(text) == clean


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
        ("3-7 1-ф", "Move 2 has `ф` in it.*Latin letters"),
        ("1 - ш", "Move 1 has `ш` in it"),
        ("3-٣", "Move 1 has `٣` in it"),
        ("banana ф", "Move 1 cannot be read at `banana`"),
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


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("3a 32 7B 3c", "3-a 3-2 7-b 3-c"),
        ("83 53 6a", "8-3 5-3 6-a"),
        ("4h ah 3-h 2 home", "4-f a-f 3-f 2-f"),
        ("26v4 26vb", "2-6x4 2-6x11"),
        ("3 10 10 3 310", "3-10 10-3 3-10"),
        ("3-11", "3-11"),
    ],
)
def test_the_notation_of_published_freecell_solutions_is_read(text, moves):
    assert read(text) == moves


PILES = st.sampled_from([*map(str, range(1, 11)), *"abcdw", "fh"])
MOVES = st.tuples(PILES, PILES.filter("fh".__ne__), st.sampled_from(["", "x1", "x12"]))
CHAINS = st.lists(
    MOVES.map(lambda move: "{}-{}{}".format(*move)) | st.sampled_from(["deal", "draw", *Word])
)
INVISIBLE = (
    "\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2066\u2069\ufeff\ufe0e\ufe0f\xad\u061c"
)
NEAR_MOVES = st.lists(
    st.sampled_from([*"0123456789abcdfhwxv->, \n`٣²", "10", "to", "deal", "undo", "fs", "tidy"])
).map("".join)


@settings(max_examples=200)
@given(st.text() | NEAR_MOVES)
def test_any_text_is_either_refused_in_plain_words_or_read_as_steps_that_read_back(text):
    try:
        steps = read_chain(text)
    except Unreadable as refusal:
        assert str(refusal).count("`") % 2 == 0
        assert len(str(refusal)) < 200
    else:
        assert read_chain(" ".join(map(str, steps))) == steps


@settings(max_examples=100)
@given(NEAR_MOVES | CHAINS.map(" ".join), st.sampled_from(list(VARIANTS)))
def test_any_readable_text_plays_or_stops_with_a_rule(text, key):
    with suppress(Unreadable):
        _, turns, stop = typed(dealt(key, 1), text)
        assert len(turns) == (stop.number - 1 if stop else len(read_chain(text)))


@settings(max_examples=100)
@given(CHAINS, st.sampled_from([" ", ", ", ";", "\r\n", "\u00a0"]), st.randoms())
def test_case_separators_and_invisible_marks_change_nothing(steps, between, chance):
    marks = [*INVISIBLE, *[""] * 30]
    text = "".join(
        chance.choice([c, c.upper()]) + chance.choice(marks) for c in between.join(steps)
    )
    assert read(text) == " ".join(steps)
