"""Five tiny puzzles that teach Spider and its controls by doing."""

from typing import NamedTuple

from engine.cards import read_cards
from engine.language import Phrase
from engine.notation import read_moves
from engine.piles import IllegalMove, Moves
from engine.puzzles.goal import Aim, Goal
from engine.puzzles.notation import read_columns
from engine.puzzles.puzzle import Puzzle
from engine.table import Table


class Teaching(NamedTuple):
    """A lesson's text for one way of playing: its rule, its prompts and its closing remark."""

    rule: Phrase
    prompts: tuple[Phrase, ...]
    """The instruction to show before each move of the answer."""
    moral: Phrase


class Lesson(NamedTuple):
    title: Phrase
    puzzle: Puzzle
    with_buttons: Teaching
    by_dragging: Teaching

    def is_on_course(self, moves: Moves) -> bool:
        """Whether the rest of the lesson's answer still solves it after the player's `moves`."""
        try:
            return self.puzzle.is_solved_by(moves + self.puzzle.answer[len(moves) :])
        except IllegalMove:
            return False


def _puzzle(columns: str, goal: Goal, answer: str, stock: str = "") -> Puzzle:
    cards = read_cards(stock)
    table = Table(read_columns(columns.split("|")), len(cards))
    return Puzzle(table, goal, read_moves(answer), stock=cards)


_TURNS_OVER = Phrase(
    "In a game, the card that you uncovered would now turn over. Uncover all that you can."
)
_RUNS = Phrase(
    "Cards of one suit in order are a *run*, and move together. A run from king down to ace is a "
    "*build*, and leaves the table."
)
_LAST_RUN = Phrase("One more run makes the build. Which column holds it?")
_EIGHT_BUILDS = Phrase("Eight builds win a game of Spider.")
_EMPTY_COLUMNS = Phrase("Any card or run may go into an empty column. A king can go nowhere else.")
_LAST_CARD = Phrase("One card is left on the star. Move it.")
_BEST_TOOL = Phrase("An empty column is the best tool in Spider. Work to win one.")
_DEAL = Phrase(
    "When no move helps, **Deal** puts a new card on every column. No column may be empty when "
    "you deal."
)
_AFTER_FILLING = (
    Phrase("Now press **Deal**."),
    Phrase("The deal brought the 2. Which column has an ace to spare?"),
)
_FIVE_DEALS = Phrase(
    "A game has five deals. Each one covers your runs, so make the useful moves first."
)

LESSONS = (
    Lesson(
        Phrase("The tap"),
        _puzzle(
            "## 9S | ## ## 5S 8S | ## KS | ## 6S | ## AS | ## JS | ## 3S | ## KS | ## AS | ## JS",
            Goal(Aim.UNCOVER, 1),
            "2-1 2-4",
        ),
        Teaching(
            Phrase(
                "The card at the end of a column goes onto any card that is one higher. "
                "The arrow by a column shows where its button will send it."
            ),
            (
                Phrase("Press **2** to send the 8 onto the 9."),
                Phrase("Press **2** again: the 5 goes onto the 6."),
            ),
            _TURNS_OVER,
        ),
        Teaching(
            Phrase(
                "The card at the end of a column goes onto any card that is one higher. "
                "Drag it there, or tap it."
            ),
            (
                Phrase("Drag the 8 in column 2 onto the 9."),
                Phrase("Now tap the 5. It finds the 6 by itself."),
            ),
            _TURNS_OVER,
        ),
    ),
    Lesson(
        Phrase("Runs"),
        _puzzle(
            "## KS QS JS TS 9S | ## AH | ## 7H | ## 8S 7S 6S 5S 4H | ## AS"
            "| ## 7H | ## 4S 3S 2S AS | ## AH | ## 5H | ## AS",
            Goal(Aim.BUILD),
            "4-9 4-1x4 7-1x4",
        ),
        Teaching(
            _RUNS,
            (
                Phrase(
                    "In column 4, a heart is in the way of the spades. Press **4** to move it off."
                ),
                Phrase("Now the four spades move as one. Press **4** again."),
                _LAST_RUN,
            ),
            _EIGHT_BUILDS,
        ),
        Teaching(
            _RUNS,
            (
                Phrase("In column 4, a heart is in the way of the spades. Tap it to move it off."),
                Phrase("Now the four spades move as one. Drag them by the 8, onto the 9."),
                _LAST_RUN,
            ),
            _EIGHT_BUILDS,
        ),
    ),
    Lesson(
        Phrase("Other moves"),
        _puzzle(
            "## KS | ## AS | ## ## 8H | ## JS | ## 3S| ## 9S 7S | ## KS | ## 9H 8H | ## AH | ## 5S",
            Goal(Aim.UNCOVER, 2),
            "6-8 3-6",
        ),
        Teaching(
            Phrase(
                "A button plays its column's likeliest move. Every other move is in the list under "
                "the buttons."
            ),
            (
                Phrase(
                    "The 7 is in the way of the 9, but its button would put it on the star's "
                    "column. Open **Other moves**, and choose **6 → 8**."
                ),
                Phrase("The 9 is free. Press **3**."),
            ),
            Phrase(
                "Look at the arrow before you press. When it is not what you want, "
                "Other moves has it."
            ),
        ),
        Teaching(
            Phrase("A tap plays a card's likeliest move. For any other, drag the card."),
            (
                Phrase(
                    "The 7 is in the way of the 9, but a tap would put it on the star's column. "
                    "Drag it to column 8."
                ),
                Phrase("The 9 is free. Tap the 8 on the star."),
            ),
            Phrase("When a card has two places to go, choose for yourself."),
        ),
    ),
    Lesson(
        Phrase("Empty columns"),
        _puzzle(
            "## AS | 5S | ## 6S | ## 3S | ## ## 9S KS | ## AS | ## TS | ## 3S | ## AS | ## 3S",
            Goal(Aim.UNCOVER, 4),
            "2-3 5-2 5-7",
        ),
        Teaching(
            _EMPTY_COLUMNS,
            (
                Phrase("The king needs room. Press **2** to empty that column."),
                Phrase("Press **5** to move the king into the empty column."),
                _LAST_CARD,
            ),
            _BEST_TOOL,
        ),
        Teaching(
            _EMPTY_COLUMNS,
            (
                Phrase("The king needs room. Move the 5 out of column 2."),
                Phrase("Move the king into the empty column."),
                _LAST_CARD,
            ),
            _BEST_TOOL,
        ),
    ),
    Lesson(
        Phrase("The deal"),
        _puzzle(
            "7S KS QS JS TS 9S 8S 7S 6S 5S 4S 3S | 5S AS | 9S AS | 6S AS | | JS AS"
            "| 8S AS | QS AS | 4S AS | TS KS",
            Goal(Aim.BUILD),
            "2-5 deal 4-1",
            stock="2S 9S JS AS 7S KS 5S 9S JS 7S",
        ),
        Teaching(
            _DEAL,
            (
                Phrase(
                    "Column 1 lacks a 2 and an ace. First press **2**, to fill the empty column."
                ),
                *_AFTER_FILLING,
            ),
            _FIVE_DEALS,
        ),
        Teaching(
            _DEAL,
            (
                Phrase(
                    "Column 1 lacks a 2 and an ace. First fill the empty column, from column 2."
                ),
                *_AFTER_FILLING,
            ),
            _FIVE_DEALS,
        ),
    ),
)
