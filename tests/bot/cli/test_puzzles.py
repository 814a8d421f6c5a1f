import json

import pytest

from bot.cli.main import main
from engine.puzzles.notation import read_puzzle


def test_puzzles_are_printed_one_to_a_line_in_every_grade_and_goal(capsys):
    main(["puzzles", "Spider-4", "5", "--json"])
    lines = capsys.readouterr().out.splitlines()
    printed = [json.loads(line) for line in lines]
    assert sorted(each["grade"] for each in printed) == [1, 2, 3, 4, 5]
    assert {each["goal"] for each in printed} == {"empty", "build", "uncover"}
    for each, puzzle in zip(printed, map(read_puzzle, lines), strict=True):
        marked = {"column"} if each["goal"] == "uncover" else set()
        assert set(each) == {"columns", "goal", "moves", "grade"} | marked
        assert len(each["columns"]) == 10
        assert puzzle.is_solved_by(puzzle.answer)
        if marked:
            assert each["columns"][each["column"] - 1][0] == "##"


def test_a_puzzle_in_words_has_its_goal_and_its_answer(capsys):
    main(["puzzles", "spider-2", "1"])
    text = capsys.readouterr().out
    assert text.startswith("Puzzle 1 · Spider · 2 suits · grade")
    assert "Goal: " in text
    assert "Answer: " in text


@pytest.mark.parametrize(
    ("variant", "count", "cause"),
    [
        ("freecell", "1", "Puzzles are Spider's"),
        ("spider-3", "1", "spider-1, spider-2, spider-4."),
        ("spider-1", "0", "from 1 to 100,000"),
        ("spider-1", "many", "from 1 to 100,000"),
    ],
)
def test_a_wrong_argument_is_named(capsys, variant, count, cause):
    with pytest.raises(SystemExit):
        main(["puzzles", variant, count])
    assert cause in capsys.readouterr().err
