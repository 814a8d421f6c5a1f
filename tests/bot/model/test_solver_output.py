import pytest

from bot.model.solver_output import without_remarks
from engine.notation import read_chain


@pytest.mark.parametrize(
    "text",
    [
        "#24: won in 2 moves (1.3 ms)\n4-f 4-6x1\n"
        "1 won, 0 lost, 0 unknown; 1.3 ms a deal, median 2 moves",
        '{"deal": 24, "result": "won", "moves": ["4-f", "4-6x1"], "seconds": 9.1e-05}',
    ],
    ids=["words", "json"],
)
def test_all_that_solve_prints_can_be_pasted(text):
    assert read_chain(without_remarks(text)) == read_chain("4-f 4-6x1")
