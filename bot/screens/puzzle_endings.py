"""A puzzle that is over: solved, answered step by step, or shared."""

from dataclasses import replace
from datetime import date

from bot.actions.deals import PlayVariant
from bot.actions.puzzles import NextLesson, NextPuzzle, ShareDailyPuzzle, ShowAnswer
from bot.model.days import opens
from bot.model.saved_puzzle import SavedPuzzle
from bot.render.words import count
from bot.screens import puzzle_words as words
from bot.screens.deals import DAILY_PUZZLE, HOME, PUZZLES
from bot.screens.figures import day_name, streak
from bot.screens.names import plain
from bot.screens.puzzles import puzzle_scene
from bot.screens.screen import Button, Row, Screen, Style, page
from bot.screens.table_view import table_view, with_news
from engine.explain.recap import name_move
from engine.puzzles.grades import GRADES
from engine.puzzles.lessons import LESSONS
from engine.scoring.streaks import DAY

MOST_SQUARES = 10


def solved(saved: SavedPuzzle, streak_days: int) -> Screen:
    attempt, (_, day, lesson) = saved.attempt, saved.origin
    if lesson is not None:
        lines = [f"✅ {LESSONS[lesson].moral}"]
        if lesson == len(LESSONS) - 1:
            lines.append("You know enough to play.")
    else:
        outlook = f"{streak(streak_days)}\n-# {_tomorrow(day)}" if day else _level(saved)
        lines = [f"✅ Solved {_tries(attempt.tries)}!", outlook]
    share = [Button("Share", ShareDailyPuzzle(saved.id), Style.GOOD)] if day else []
    view = table_view(puzzle_scene(attempt.puzzle, attempt.moves), as_text=saved.text_mode)
    return Screen([*with_news(words.title(saved), lines, view), Row([*share, *_ways_on(saved)])])


def answer(saved: SavedPuzzle, step: int) -> Screen:
    """The table after `step` moves of the answer, with the next one marked."""
    puzzle, day = saved.attempt.puzzle, saved.origin.day
    length, scene = len(puzzle.answer), puzzle_scene(puzzle, puzzle.answer[:step])
    line = "That is the answer."
    if step < length:
        scene = replace(scene, hint=puzzle.answer[step], moved={})
        line = f"Answer, move {step + 1} of {length}: {name_move(scene.table, puzzle.answer[step])}"
    ways_on = [
        each._replace(style=Style.PLAIN) if step < length else each for each in _ways_on(saved)
    ]
    steps = [
        Button("Back", ShowAnswer(saved.id, step - 1), enabled=step > 0),
        Button("Next move", ShowAnswer(saved.id, step + 1), Style.GOOD, step < length),
    ]
    return Screen(
        [
            *with_news(words.title(saved), [line], table_view(scene, as_text=saved.text_mode)),
            Row(steps),
            Row(ways_on),
            f"-# {_tomorrow(day) if day else _level(saved)}",
        ]
    )


def shared(saved: SavedPuzzle, day: date, name: str, streak_days: int) -> Screen:
    """The tries only: no card, no goal and no move."""
    tries, grade = saved.attempt.tries, saved.attempt.puzzle.grade
    misses = "🟥" * (tries - 1) if tries <= MOST_SQUARES else f"🟥 × {tries - 1:,} "
    lines = [
        f"### Daily Puzzle · {day_name(day)} · grade {grade} of {len(GRADES)}",
        f"{misses}🟩 **{plain(name)}** solved it {_tries(tries)}",
        streak(streak_days),
    ]
    return page("\n".join(lines), Row([DAILY_PUZZLE._replace(label="Try today's")]))


def _ways_on(saved: SavedPuzzle) -> list[Button]:
    _, day, lesson = saved.origin
    if day:
        return [PUZZLES._replace(label="More puzzles"), HOME]
    if lesson is None:
        return [Button("Next puzzle", NextPuzzle(), Style.MAIN), HOME]
    if lesson + 1 < len(LESSONS):
        return [Button("Next lesson", NextLesson(lesson + 1), Style.MAIN), HOME]
    game = Button("Play a game", PlayVariant(saved.variant), Style.MAIN)
    return [Button("Try a puzzle", NextPuzzle(), Style.MAIN), game, HOME]


def _tries(tries: int) -> str:
    return "at the first try" if tries == 1 else f"in {tries:,} tries"


def _level(saved: SavedPuzzle) -> str:
    change = saved.record.level - saved.attempt.puzzle.grade
    news = " · up a level!" if change > 0 else " · down a level" if change < 0 else ""
    return f"{words.level(saved.record)}{news} · {count(saved.record.solved, 'puzzle')} solved"


def _tomorrow(day: date) -> str:
    return f"A new Daily Puzzle comes each day at <t:{opens(day + DAY):.0f}:t>."
