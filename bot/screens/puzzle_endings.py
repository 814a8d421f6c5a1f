"""A puzzle that is over: solved, answered step by step, or shared."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from bot.actions.action import Action
from bot.actions.deals import PlayVariant
from bot.actions.puzzles import (
    NextLesson,
    NextPuzzle,
    ShareDailyPuzzle,
    ShowAnswer,
    ShowDailyAnswer,
)
from bot.model.days import opens
from bot.model.saved_puzzle import SavedPuzzle
from bot.render.scene import Scene
from bot.render.words import count
from bot.screens import puzzle_words as words
from bot.screens.deals import home_button, puzzles_button, todays_puzzle_button
from bot.screens.figures import day_name, streak, tries
from bot.screens.names import plain
from bot.screens.puzzles import puzzle_at, puzzle_scene
from bot.screens.screen import Block, Button, Row, Screen, Style, page
from bot.screens.table_view import table_view, with_news
from bot.usecases.puzzles import Earnings
from engine.explain.recap import name_move
from engine.puzzles.grades import GRADES
from engine.puzzles.lessons import LESSONS
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import rating_change
from engine.scoring.streaks import DAY

MOST_SQUARES = 10


def solved(saved: SavedPuzzle, earnings: Earnings | None, *, in_browser: bool) -> Screen:
    attempt, (_, day, lesson) = saved.attempt, saved.origin
    if lesson is not None:
        lines = [f"✅ {LESSONS[lesson].teaching(in_browser).moral}"]
        if lesson == len(LESSONS) - 1:
            lines.append("You know enough to play.")
    else:
        outlook = _earned(earnings) if earnings else _rating(saved)
        lines = [f"✅ Solved {tries(attempt.tries)}!", outlook]
    share = [Button("Share", ShareDailyPuzzle(saved.id), Style.GOOD)] if day else []
    scene = puzzle_scene(attempt.puzzle, attempt.moves)
    view = table_view(scene, as_text=saved.text_mode, in_browser=in_browser)
    blocks = [*with_news(words.title(saved), lines, view), Row([*share, *_ways_on(saved)])]
    return Screen(blocks, puzzle=puzzle_at(saved))


def answer(saved: SavedPuzzle, step: int, *, in_browser: bool) -> Screen:
    puzzle, day = saved.attempt.puzzle, saved.origin.day
    view = partial(table_view, as_text=saved.text_mode, in_browser=in_browser)
    steps = _steps(words.title(saved), puzzle, step, partial(ShowAnswer, saved.id), view)
    ways_on = _ways_on(saved)
    if step < len(puzzle.answer):
        ways_on = [each._replace(style=Style.PLAIN) for each in ways_on]
    outlook = f"-# {_tomorrow(day) if day else _rating(saved)}"
    return Screen([*steps, Row(ways_on), outlook], puzzle=puzzle_at(saved))


def past_answer(day: date, puzzle: Puzzle, step: int, *, as_text: bool) -> Screen:
    title, view = words.daily_title(day, puzzle), partial(table_view, as_text=as_text)
    steps = _steps(title, puzzle, step, partial(ShowDailyAnswer, day), view)
    return Screen(
        [*steps, Row([todays_puzzle_button()._replace(label="Try today's"), home_button()])],
        personal=True,
    )


def _steps(
    title: str,
    puzzle: Puzzle,
    step: int,
    to_step: Callable[[int], Action],
    view: Callable[[Scene], Block],
) -> list[Block]:
    """The table after `step` moves of the answer, with the next one marked."""
    length, scene = len(puzzle.answer), puzzle_scene(puzzle, puzzle.answer[:step])
    line = "That is the answer."
    if step < length:
        scene = replace(scene, hint=puzzle.answer[step], moved={})
        line = f"Answer, move {step + 1} of {length}: {name_move(scene.table, puzzle.answer[step])}"
    buttons = [
        Button("Back", to_step(step - 1), enabled=step > 0),
        Button("Next move", to_step(step + 1), Style.GOOD, step < length),
    ]
    return [*with_news(title, [line], view(scene)), Row(buttons)]


def shared(name: str, puzzle: Puzzle, earnings: Earnings) -> Screen:
    """The tries only: no card, no goal and no move."""
    day, number, _ = earnings.solve
    misses = "🟥" * (number - 1) if number <= MOST_SQUARES else f"🟥 × {number - 1:,} "
    lines = [
        f"### Daily Puzzle · {day_name(day)} · grade {puzzle.grade} of {len(GRADES)}",
        f"{misses}🟩 **{plain(name)}** solved it {tries(number)}",
        streak(earnings.streak),
    ]
    return page("\n".join(lines), Row([todays_puzzle_button()._replace(label="Try today's")]))


def _ways_on(saved: SavedPuzzle) -> list[Button]:
    _, day, lesson = saved.origin
    if day:
        return [puzzles_button()._replace(label="More puzzles"), home_button()]
    if lesson is None:
        return [Button("Next puzzle", NextPuzzle(), Style.MAIN), home_button()]
    if lesson + 1 < len(LESSONS):
        return [Button("Next lesson", NextLesson(lesson + 1), Style.MAIN), home_button()]
    game = Button("Play a game", PlayVariant(saved.variant), Style.MAIN)
    return [Button("Try a puzzle", NextPuzzle(), Style.MAIN), game, home_button()]


def _earned(earnings: Earnings) -> str:
    points = f"**{count(earnings.solve.points, 'point')}**"
    where = f"{points} for this server's Daily Deal board."
    if not earnings.counts_here:
        where = (
            f"{points}, which are on no board here. Other servers count them if you open it there."
        )
    return f"{where}\n{streak(earnings.streak)}\n-# {_tomorrow(earnings.solve.day)}"


def _rating(saved: SavedPuzzle) -> str:
    record = saved.record
    # At nothing, less than the whole change may have been lost.
    change = f" ({rating_change(saved.attempt):+})" if record.rating else ""
    parts = [f"Rating **{record.rating:,}**{change}", f"{count(record.solved, 'puzzle')} solved"]
    if record.grade > saved.attempt.puzzle.grade:
        parts.append(f"up to grade {record.grade}!")
    return " · ".join(parts)


def _tomorrow(day: date) -> str:
    return f"A new Daily Puzzle comes each day at <t:{opens(day + DAY):.0f}:t>."
