"""A game of each kind that is winnable until one known move, and goes on for one more."""

from typing import NamedTuple


class Planted(NamedTuple):
    options: dict
    good: str
    losing: str
    words: str
    after: str


LOSING = {
    "spider": Planted(
        {"suits": 2, "deal": 2},
        "10-7 10-5 10-6 7-5 7-10 2-9 deal 1-2 9-5 10-1 2-4 deal 1-9 8-4 8-9 8-4 7-1 8-7 3-8 7-8 "
        "2-9 4-7 6-8 deal 7-3 2-9 1-2 4-10 4-10 4-5 3-4 9-10 9-6 1-2 deal",
        "deal",
        "Deal",
        "1-2",
    ),
    "klondike": Planted(
        {"draw": 3, "deal": 2}, "5-2 5-2 5-1 7-6 7-3 draw", "w-f", "A♣ · waste → foundation", "1-4"
    ),
    "freecell": Planted(
        {"deal": 1},
        "6-a 6-b 6-f 6-f b-f 8-b 8-7 5-7 5-2 8-2 8-f 1-c",
        "5-d",
        "4♥ · 5 → cell D",
        "1-2",
    ),
}

COVERED_TOO_SOON = (
    "7-10x1 2-10x1 9-3x1 4-10x1 6-4x1 6-8x1 8-6x2 4-10x2 9-6x1 deal "
    "7-5x1 7-4x1 7-8x1 10-6x1 10-1x4 deal 4-3x1 deal"
)
"""Two-suit deal 244. Move 17 spoils a way to turn a card, and leaves only a deal."""
DEALT_OUT = (
    "2-10x1 2-6x1 4-3x1 8-9x1 3-4x2 7-5x1 8-2x1 8-2x1 10-8x2 2-8x3 2-6x1 1-5x1 7-1x1 deal "
    "6-4x1 6-9x3 6-10x1 4-6x2 4-8x2 4-7x1 2-4x1 deal deal deal deal"
)
"""Two-suit deal 9, played well and then thrown away by four deals in a row."""
FILLED_WRONGLY = (
    "10-7x1 5-1x1 4-1x1 3-5x1 10-3x1 deal 10-2x1 2-1x2 2-7x1 5-8x1 1-5x3 9-2x1 "
    "8-1x1 9-2x1 2-6x3 5-1x5 deal 1-8x1 8-2x2 5-8x1 5-7x1 3-5x1 3-9x1 9-3x2 "
    "5-6x2 2-9x3 9-8x4 1-3x9 1-8x1 3-5x1 5-7x2 10-5x1 10-7x1 8-7x6 deal 5-10x1 "
    "10-2x2 10-1x1 6-10x1 6-10x3 4-6x1 6-8x5 5-7x1 4-5x1 deal 8-3x1 3-8x2 9-3x1 "
    "3-5x2 7-8x1 deal 2-8x1 8-10x2 7-8x1 3-6x1 6-3x4 5-8x1 5-8x2 5-7x1 9-6x1 "
    "1-6x2 9-3x1 5-7x1 2-5x1 8-3x1 2-10x3 4-7x1 8-6x1 "
)
"""One-suit deal 109. Move 64 puts a jack in the empty column, where a king belongs."""
BEFORE_A_BAD_STACK_MOVE = (
    "10-6x1 4-9x1 7-10x1 4-7x1 5-6x1 2-6x1 deal deal 1-7x1 deal 2-8x1 2-7x1 2-8x1"
)
"""Two-suit deal 13. The stack move 7-10x4 comes next, takes three moves, and is a mistake."""


async def lose(person, game):
    options, good, losing, _, after = LOSING[game]
    await person.switch("Auto-move")
    await person.slash(f"{game} new", **options)
    table = await person.slash(f"{game} move", moves=f"{good} {losing} {after}")
    assert "Stopped" not in table.text
    return table
