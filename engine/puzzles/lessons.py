"""Five tiny puzzles that teach Spider and its controls by doing."""

from typing import NamedTuple

from engine.cards import read_cards
from engine.notation import read_moves
from engine.piles import IllegalMove, Moves
from engine.puzzles.goal import Aim, Goal
from engine.puzzles.notation import read_columns
from engine.puzzles.puzzle import Puzzle
from engine.table import Table


class Lesson(NamedTuple):
    title: str
    rule: str
    puzzle: Puzzle
    prompts: tuple[str, ...]
    """What to do, for each move of the answer."""
    moral: str

    def prompt(self, moves: Moves) -> str:
        """Empty where the player has gone a way of their own."""
        try:
            on_course = self.puzzle.is_solved_by(moves + self.puzzle.answer[len(moves) :])
        except IllegalMove:
            return ""
        return self.prompts[len(moves)] if on_course else ""


def _puzzle(columns: str, goal: Goal, answer: str, stock: str = "") -> Puzzle:
    cards = read_cards(stock)
    table = Table(read_columns(columns.split("|")), len(cards))
    return Puzzle(table, goal, read_moves(answer), stock=cards)


LESSONS = (
    Lesson(
        "The tap",
        "The card at the end of a column goes onto any card that is one higher. The arrow by "
        "a column shows where its button will send it.",
        _puzzle(
            "## 9S | ## ## 5S 8S | ## KS | ## 6S | ## AS | ## JS | ## 3S | ## KS | ## AS | ## JS",
            Goal(Aim.UNCOVER, 1),
            "2-1 2-4",
        ),
        ("Press **2** to send the 8 onto the 9.", "Press **2** again: the 5 goes onto the 6."),
        "In a game, the card that you uncovered would now turn over. Uncover all that you can.",
    ),
    Lesson(
        "Runs",
        "Cards of one suit in order are a *run*, and move together. A run from king down to ace "
        "is a *build*, and leaves the table.",
        _puzzle(
            "## KS QS JS TS 9S | ## AH | ## 7H | ## 8S 7S 6S 5S 4H | ## AS"
            "| ## 7H | ## 4S 3S 2S AS | ## AH | ## 5H | ## AS",
            Goal(Aim.BUILD),
            "4-9 4-1x4 7-1x4",
        ),
        (
            "In column 4, a heart is in the way of the spades. Press **4** to move it off.",
            "Now the four spades move as one. Press **4** again.",
            "One more run makes the build. Which column holds it?",
        ),
        "Eight builds win a game of Spider.",
    ),
    Lesson(
        "Other moves",
        "A button plays its column's likeliest move. Every other move is in the list under the "
        "buttons.",
        _puzzle(
            "## KS | ## AS | ## ## 8H | ## JS | ## 3S| ## 9S 7S | ## KS | ## 9H 8H | ## AH | ## 5S",
            Goal(Aim.UNCOVER, 2),
            "6-8 3-6",
        ),
        (
            "The 7 is in the way of the 9, but its button would put it on the star's column. "
            "Open **Other moves**, and choose **6 → 8**.",
            "The 9 is free. Press **3**.",
        ),
        "Look at the arrow before you press. When it is not what you want, Other moves has it.",
    ),
    Lesson(
        "Empty columns",
        "Any card or run may go into an empty column. A king can go nowhere else.",
        _puzzle(
            "## AS | 5S | ## 6S | ## 3S | ## ## 9S KS | ## AS | ## TS | ## 3S | ## AS | ## 3S",
            Goal(Aim.UNCOVER, 4),
            "2-3 5-2 5-7",
        ),
        (
            "The king needs room. Press **2** to empty that column.",
            "Press **5** to move the king there.",
            "One card is left on the star. Move it.",
        ),
        "An empty column is the best tool in Spider. Work to win one.",
    ),
    Lesson(
        "The deal",
        "When no move helps, **Deal** puts a new card on every column. No column may be empty "
        "when you deal.",
        _puzzle(
            "7S KS QS JS TS 9S 8S 7S 6S 5S 4S 3S | 5S AS | 9S AS | 6S AS | | JS AS"
            "| 8S AS | QS AS | 4S AS | TS KS",
            Goal(Aim.BUILD),
            "2-5 deal 4-1",
            stock="2S 9S JS AS 7S KS 5S 9S JS 7S",
        ),
        (
            "Column 1 lacks a 2 and an ace. First press **2**, to fill the empty column.",
            "Now press **Deal**.",
            "The deal brought the 2. Which column has an ace to spare?",
        ),
        "A game has five deals. Each one covers your runs, so make the useful moves first.",
    ),
)
