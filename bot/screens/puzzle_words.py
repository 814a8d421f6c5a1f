"""The words that go with a puzzle."""

from bot.model.saved_puzzle import SavedPuzzle, Series
from bot.render.text import KEY
from bot.screens.figures import day_name
from bot.screens.screen import Wording
from bot.screens.status import small
from engine.explain.recap import name_move
from engine.language import Phrase, say, say_plural
from engine.puzzles.attempt import Attempt
from engine.puzzles.goal import Aim
from engine.puzzles.grades import GRADES
from engine.puzzles.lessons import LESSONS, Teaching
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import (
    FIRST_TRY,
    GIVEN_UP,
    LATER_TRY,
    RATING_PER_GRADE,
    SECOND_TRY,
    PuzzleRecord,
)
from engine.scoring.points import PUZZLE_WORTH

# Translators: Each value is a change in the player's puzzle rating.
RATING = Phrase(
    "The first try earns {first} and the second {second}. "
    "More tries cost {later}, and the answer {answer}.",
    first=FIRST_TRY,
    second=SECOND_TRY,
    later=-LATER_TRY,
    answer=-GIVEN_UP,
)
WHERE_TO_LEARN = Phrase("-# New to Spider? **Help**, in the Menu, has five tiny lessons.")
ASTRAY = Phrase("You are finding your own way. For the lesson's, press **Undo**.")


def how_puzzles_work() -> str:
    rules = say(
        "A puzzle is a Spider table, a goal and the fewest moves that reach it: uncover the card "
        "with the star, empty a column, or complete a build. Face-down cards stay down, and there "
        "is no deal or Hint. Taking moves back begins a new try."
    )
    rated = say("`/spider puzzle` gives you one to suit your **rating**.")
    grades = say(
        "You get grade 2 from {rating}, and so on up to 5. "
        "From grade 2 on, the obvious moves are never enough.",
        rating=2 * RATING_PER_GRADE,
    )
    daily = say(
        "The **Daily Puzzle** is the same for everyone, and gets harder from Monday to Sunday."
    )
    worth = say_plural(
        "Solving the Daily Puzzle keeps your streak, and earns {n} point, divided by your tries, "
        "on the Daily Deal's board.",
        "Solving the Daily Puzzle keeps your streak, and earns {n} points, divided by your tries, "
        "on the Daily Deal's board.",
        PUZZLE_WORTH,
    )
    return f"{rules}\n\n{rated} {RATING} {grades}\n\n{daily} {worth}"


def title(saved: SavedPuzzle) -> str:
    _, day, lesson = saved.origin
    if lesson is not None:
        place = say("Lesson {number} of {lessons}", number=lesson + 1, lessons=len(LESSONS))
        return f"{place} · {LESSONS[lesson].title}"
    return say("Daily Puzzle") if day else say("Puzzle")


def facts(saved: SavedPuzzle) -> list[str]:
    _, day, lesson = saved.origin
    if lesson is not None:
        return []
    return [day_name(day) if day else saved.variant.label, grade(saved.attempt.puzzle)]


def grade(puzzle: Puzzle) -> str:
    # Translators: How hard a puzzle is.
    return say("grade {grade} of {grades}", grade=puzzle.grade, grades=len(GRADES))


def which_try(saved: SavedPuzzle) -> list[str]:
    """Return `["try 2"]` for the heading, or an empty list for a first try or a lesson."""
    this_try = saved.attempt.tries + saved.attempt.took_back
    # Translators: Which attempt at a puzzle this is.
    return [say("try {number}", number=this_try)] if this_try > 1 and _is_counted(saved) else []


def story(saved: SavedPuzzle) -> str | Wording:
    """Return the text above a puzzle: its goal or the last move, or a lesson's rule and prompt."""
    attempt = saved.attempt
    if saved.origin.lesson is None:
        return _last_move(attempt) if attempt.moves else goal(attempt.puzzle)
    lesson = LESSONS[saved.origin.lesson]

    def told(teaching: Teaching) -> str:
        if attempt.has_missed:
            return f"{teaching.rule}\n{_last_move(attempt)} " + say("Press **Try again**.")
        is_on_course = lesson.is_on_course(attempt.moves)
        prompt = teaching.prompts[len(attempt.moves)] if is_on_course else ASTRAY
        return f"{teaching.rule}\n👉 {prompt}"

    return Wording(told(lesson.with_buttons), told(lesson.by_dragging))


def goal(puzzle: Puzzle) -> str:
    moves = len(puzzle.answer)
    match puzzle.goal.aim:
        case Aim.UNCOVER:
            return say_plural(
                "Clear the face-up cards off column {column} in **{n} move**.",
                "Clear the face-up cards off column {column} in **{n} moves**.",
                moves,
                column=puzzle.goal.slot + 1,
            )
        case Aim.BUILD:
            return say_plural(
                "Put a whole suit in order, king to ace, in **{n} move**.",
                "Put a whole suit in order, king to ace, in **{n} moves**.",
                moves,
            )
        case Aim.EMPTY if puzzle.table.empty_columns():
            return say_plural(
                "End with one more empty column than you have now, in **{n} move**.",
                "End with one more empty column than you have now, in **{n} moves**.",
                moves,
            )
        case Aim.EMPTY:
            return say_plural(
                "Empty any column in **{n} move**.", "Empty any column in **{n} moves**.", moves
            )


def small_print(saved: SavedPuzzle) -> list[str | Wording]:
    """Return the notes on rules and scoring that are shown until the player's first move."""
    if saved.attempt.tries:
        return []
    key = [Wording(chat=small([KEY]), browser="")] if saved.text_mode else []
    lines: list[str] = []
    if _is_counted(saved):
        lines.append(
            say("Face-down cards stay down. Think first: taking a move back begins a new try.")
        )
    if saved.origin.series is Series.RATED:
        yours = say("Your rating is {rating}.", rating=saved.record.rating)
        lines.append(f"{yours} {RATING}")
    elif saved.origin.day:
        worth = say_plural(
            "Solving the puzzle earns {n} point, divided by your tries.",
            "Solving the puzzle earns {n} points, divided by your tries.",
            PUZZLE_WORTH,
        )
        lines.append(worth)
    return [*key, small(lines)]


def price_of_answer(saved: SavedPuzzle) -> str:
    if saved.origin.day:
        return say(
            "Give up and see the answer? You then earn no points, and it does not keep your streak."
        )
    if cost := min(-GIVEN_UP, saved.record.rating):
        return say("Give up and see the answer? That takes {cost} off your rating.", cost=cost)
    return say("Give up and see the answer? That ends this puzzle.")


def stats_line(record: PuzzleRecord) -> str:
    heading = say("Puzzles")
    parts = [
        f"**{heading}**",
        say("rating {rating}", rating=record.rating),
        say_plural(
            "{n} solved of {total}", "{n} solved of {total}", record.solved, total=record.finished
        ),
        say("{solved} at the first try", solved=record.first_try),
    ]
    return " · ".join(parts)


def _is_counted(saved: SavedPuzzle) -> bool:
    return saved.origin.lesson is None


def _last_move(attempt: Attempt) -> str:
    if not attempt.moves:
        return ""
    if attempt.has_missed and attempt.moves_left:
        return "❌ " + say("No card can move, and the goal is not met.")
    if attempt.has_missed:
        return "❌ " + say("The moves ran out, and the goal is not met.")
    before = attempt.puzzle.after(attempt.moves[:-1])
    move = name_move(before, attempt.moves[-1])
    if before.builds != attempt.table.builds:
        return f"{move}. " + say("That made a build.")
    return f"{move}."
