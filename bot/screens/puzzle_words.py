"""The words that go with a puzzle."""

from datetime import date

from bot.model.saved_puzzle import SavedPuzzle, Series
from bot.render.text import KEY
from bot.render.words import count
from bot.screens.figures import day_name
from bot.screens.status import small
from engine.explain.recap import name_move
from engine.puzzles.attempt import Attempt
from engine.puzzles.goal import Aim
from engine.puzzles.grades import GRADES
from engine.puzzles.lessons import LESSONS
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import (
    FIRST_TRY,
    GIVEN_UP,
    LATER_TRY,
    RATING_A_GRADE,
    SECOND_TRY,
    PuzzleRecord,
)
from engine.scoring.points import PUZZLE_WORTH

RATING = (
    f"The first try earns {FIRST_TRY} and the second {SECOND_TRY}. "
    f"More tries cost {-LATER_TRY}, and the answer {-GIVEN_UP}."
)
HELP = (
    "A puzzle is a Spider table, a goal and the fewest moves that reach it: uncover the card with "
    "the star, empty a column, or complete a build. Face-down cards stay down, and there is no "
    "deal or Hint. Taking moves back begins a new try.\n\n"
    f"`/spider puzzle` gives you one to suit your **rating**. {RATING} "
    f"You get grade 2 from {2 * RATING_A_GRADE}, and so on up to 5. "
    "From grade 2 on, blue buttons alone are never enough.\n\n"
    "The **Daily Puzzle** is the same for everyone, and gets harder from Monday to Sunday. "
    f"Solving it keeps your streak, and earns {PUZZLE_WORTH} points, divided by your tries, on the "
    "Daily Deal's board."
)
WHERE_TO_LEARN = "-# New to Spider? `/solitaire help` has five tiny lessons."
ASTRAY = "You are finding your own way. For the lesson's, press **Undo**."


def title(saved: SavedPuzzle) -> str:
    _, day, lesson = saved.origin
    if lesson is not None:
        return f"**Lesson {lesson + 1} of {len(LESSONS)} · {LESSONS[lesson].title}**"
    if day:
        return daily_title(day, saved.attempt.puzzle)
    return f"**Puzzle** · {saved.variant.label} · {_grade(saved.attempt.puzzle)}"


def daily_title(day: date, puzzle: Puzzle) -> str:
    return f"**Daily Puzzle** · {day_name(day)} · {_grade(puzzle)}"


def _grade(puzzle: Puzzle) -> str:
    return f"grade {puzzle.grade} of {len(GRADES)}"


def headline(saved: SavedPuzzle) -> str:
    this_try = saved.attempt.tries + saved.attempt.took_back
    return title(saved) + (f" · try {this_try}" if this_try > 1 and _is_counted(saved) else "")


def story(saved: SavedPuzzle, *, in_browser: bool) -> list[str]:
    attempt, lesson = saved.attempt, saved.origin.lesson
    if lesson is not None:
        rule, prompts, _ = LESSONS[lesson].teaching(in_browser)
        if attempt.has_missed:
            return [rule, f"{_last_move(attempt)} Press **Try again**."]
        is_on_course = LESSONS[lesson].is_on_course(attempt.moves)
        return [rule, f"👉 {prompts[len(attempt.moves)] if is_on_course else ASTRAY}"]
    return [_last_move(attempt) if attempt.moves else goal(attempt.puzzle)]


def goal(puzzle: Puzzle) -> str:
    within = f"in **{count(len(puzzle.answer), 'move')}**"
    match puzzle.goal.aim:
        case Aim.UNCOVER:
            return f"Clear the face-up cards off column {puzzle.goal.slot + 1} {within}."
        case Aim.BUILD:
            return f"Put a whole suit in order, king to ace, {within}."
        case Aim.EMPTY if puzzle.table.empty_columns():
            return f"End with one more empty column than you have now, {within}."
        case Aim.EMPTY:
            return f"Empty any column {within}."


def small_print(saved: SavedPuzzle, *, in_browser: bool) -> str:
    """What to know before the first move."""
    if saved.attempt.tries:
        return ""
    lines = [KEY] if saved.text_mode and not in_browser else []
    if _is_counted(saved):
        lines.append("Face-down cards stay down. Think first: taking a move back begins a new try.")
    if saved.origin.series is Series.RATED:
        lines.append(f"Your rating is {saved.record.rating:,}. {RATING}")
    elif saved.origin.day:
        lines.append(f"It earns {PUZZLE_WORTH} points, divided by your tries.")
    return small(lines)


def price_of_answer(saved: SavedPuzzle) -> str:
    if saved.origin.day:
        return (
            "Give up and see the answer? You then earn no points, and it does not keep your streak."
        )
    if cost := min(-GIVEN_UP, saved.record.rating):
        return f"Give up and see the answer? That takes {cost} off your rating."
    return "Give up and see the answer? That ends this puzzle."


def stats_line(record: PuzzleRecord) -> str:
    solved = f"{record.solved:,} solved of {record.finished:,}"
    return (
        f"**Puzzles** · rating {record.rating:,} · {solved} · {record.first_try:,} at the first try"
    )


def _is_counted(saved: SavedPuzzle) -> bool:
    return saved.origin.lesson is None


def _last_move(attempt: Attempt) -> str:
    if not attempt.moves:
        return ""
    if attempt.has_missed:
        why = "No card can move" if attempt.moves_left else "The moves ran out"
        return f"❌ {why}, and the goal is not met."
    before = attempt.puzzle.after(attempt.moves[:-1])
    built = " That made a build." if before.builds != attempt.table.builds else ""
    return f"{name_move(before, attempt.moves[-1])}.{built}"
