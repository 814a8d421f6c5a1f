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
from bot.model.days import moment
from bot.model.saved_puzzle import SavedPuzzle
from bot.render.scene import Scene
from bot.screens import puzzle_words as words
from bot.screens.deals import home_button, puzzles_button, todays_puzzle_button
from bot.screens.figures import day_name, streak, tries
from bot.screens.names import plain
from bot.screens.puzzles import puzzle_at, puzzle_scene
from bot.screens.screen import Block, Button, Row, Screen, Style, page
from bot.screens.table_view import table_view, with_news
from bot.usecases.puzzles import Earnings
from engine.explain.recap import name_move
from engine.language import number, say, say_plural
from engine.puzzles.lessons import LESSONS
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import rating_change

MOST_SQUARES = 10


def solved(
    saved: SavedPuzzle, earnings: Earnings | None, day_ends_at: float, *, in_browser: bool
) -> Screen:
    attempt, (_, day, lesson) = saved.attempt, saved.origin
    if lesson is not None:
        lines = [f"✅ {LESSONS[lesson].teaching(in_browser).moral}"]
        if lesson == len(LESSONS) - 1:
            lines.append(say("You know enough to play."))
    else:
        outlook = _earned(earnings, day_ends_at) if earnings else _rating(saved)
        # Translators: {tries} is "at the first try" or "in 3 tries".
        lines = ["✅ " + say("Solved {tries}!", tries=tries(attempt.tries)), outlook]
    sharing = [Button(say("Share"), ShareDailyPuzzle(saved.id), Style.GOOD)] if day else []
    scene = puzzle_scene(attempt.puzzle, attempt.moves)
    view = table_view(scene, as_text=saved.text_mode, in_browser=in_browser)
    blocks = [*with_news(words.title(saved), lines, view), Row([*sharing, *_ways_on(saved)])]
    return Screen(blocks, puzzle=puzzle_at(saved))


def answer(saved: SavedPuzzle, step: int, day_ends_at: float, *, in_browser: bool) -> Screen:
    puzzle, day = saved.attempt.puzzle, saved.origin.day
    view = partial(table_view, as_text=saved.text_mode, in_browser=in_browser)
    steps = _steps(words.title(saved), puzzle, step, partial(ShowAnswer, saved.id), view)
    ways_on = _ways_on(saved)
    if step < len(puzzle.answer):
        ways_on = [each._replace(style=Style.PLAIN) for each in ways_on]
    outlook = f"-# {_tomorrow(day_ends_at) if day else _rating(saved)}"
    return Screen([*steps, Row(ways_on), outlook], puzzle=puzzle_at(saved))


def past_answer(day: date, puzzle: Puzzle, step: int, *, as_text: bool) -> Screen:
    title, view = words.daily_title(day, puzzle), partial(table_view, as_text=as_text)
    steps = _steps(title, puzzle, step, partial(ShowDailyAnswer, day), view)
    return Screen(
        [*steps, Row([todays_puzzle_button()._replace(label=say("Try today's")), home_button()])],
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
    line = say("That is the answer.")
    if step < length:
        scene = replace(scene, hint=puzzle.answer[step], moved={})
        line = say(
            "Answer, move {step} of {steps}: {move}",
            step=step + 1,
            steps=length,
            move=name_move(scene.table, puzzle.answer[step]),
        )
    buttons = [
        Button(say("Back"), to_step(step - 1), enabled=step > 0),
        Button(say("Next move"), to_step(step + 1), Style.GOOD, step < length),
    ]
    return [*with_news(title, [line], view(scene)), Row(buttons)]


def shared(name: str, puzzle: Puzzle, earnings: Earnings) -> Screen:
    """The tries only: no card, no goal and no move."""
    day, made, _ = earnings.solve
    misses = "🟥" * (made - 1) if made <= MOST_SQUARES else f"🟥 × {number(made - 1)} "
    # Translators: {tries} is "at the first try" or "in 3 tries".
    deed = say("**{name}** solved it {tries}", name=plain(name), tries=tries(made))
    title = say("Daily Puzzle")
    lines = [
        f"### {title} · {day_name(day)} · {words.grade(puzzle)}",
        f"{misses}🟩 {deed}",
        streak(earnings.streak),
    ]
    return page("\n".join(lines), Row([todays_puzzle_button()._replace(label=say("Try today's"))]))


def _ways_on(saved: SavedPuzzle) -> list[Button]:
    _, day, lesson = saved.origin
    if day:
        return [puzzles_button()._replace(label=say("More puzzles")), home_button()]
    if lesson is None:
        return [Button(say("Next puzzle"), NextPuzzle(), Style.MAIN), home_button()]
    if lesson + 1 < len(LESSONS):
        return [Button(say("Next lesson"), NextLesson(lesson + 1), Style.MAIN), home_button()]
    game = Button(say("Play a game"), PlayVariant(saved.variant), Style.MAIN)
    return [Button(say("Try a puzzle"), NextPuzzle(), Style.MAIN), game, home_button()]


def _earned(earnings: Earnings, day_ends_at: float) -> str:
    if earnings.counts_here:
        where = say_plural(
            "**{n} point** for this server's Daily Deal board.",
            "**{n} points** for this server's Daily Deal board.",
            earnings.solve.points,
        )
    else:
        where = say_plural(
            "**{n} point**, which is on no board here. "
            "Other servers count it if you open it there.",
            "**{n} points**, which are on no board here. "
            "Other servers count them if you open it there.",
            earnings.solve.points,
        )
    return f"{where}\n{streak(earnings.streak)}\n-# {_tomorrow(day_ends_at)}"


def _rating(saved: SavedPuzzle) -> str:
    record = saved.record
    # At nothing, less than the whole change may have been lost.
    change = f" ({rating_change(saved.attempt):+})" if record.rating else ""
    parts = [
        say("Rating **{rating}**", rating=record.rating) + change,
        say_plural("{n} puzzle solved", "{n} puzzles solved", record.solved),
    ]
    if record.grade > saved.attempt.puzzle.grade:
        # Translators: The player has just risen to harder puzzles.
        parts.append(say("up to grade {grade}!", grade=record.grade))
    return " · ".join(parts)


def _tomorrow(day_ends_at: float) -> str:
    return say("A new Daily Puzzle comes each day at {time}.", time=moment(day_ends_at, "t"))
