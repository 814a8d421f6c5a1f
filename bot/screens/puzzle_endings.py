"""The screens of a finished puzzle: its result, its answer move by move, and the shared post."""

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
from bot.screens import puzzle_words as words
from bot.screens import status
from bot.screens.deals import home_button, next_daily_button, puzzles_button, todays_puzzle_button
from bot.screens.figures import day_name, streak
from bot.screens.names import plain
from bot.screens.puzzles import puzzle_at, puzzle_scene
from bot.screens.screen import (
    Block,
    Button,
    CardTable,
    Row,
    Screen,
    Step,
    Study,
    Style,
    Wording,
    page,
)
from bot.screens.steps import step_blocks
from bot.usecases.puzzles import Earnings
from engine.explain.recap import name_move
from engine.language import number, say, say_plural
from engine.puzzles.lessons import LESSONS
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.rating import rating_change

MOST_SQUARES = 10


def solved(
    saved: SavedPuzzle, earnings: Earnings | None, day_ends_at: float, next_daily: str | None
) -> Screen:
    attempt, (_, day, lesson) = saved.attempt, saved.origin
    news: list[str | Wording]
    if lesson is not None:
        taught = LESSONS[lesson]
        result = "✅ " + say("Well done!")
        news = [Wording(str(taught.with_buttons.moral), str(taught.by_dragging.moral))]
        if lesson == len(LESSONS) - 1:
            news.append(say("You know enough to play."))
    else:
        result = f"✅ {_solved_in(attempt.tries)}"
        news = [_earned(earnings, day_ends_at) if earnings else _rating(saved)]
    sharing = [Button(say("Share"), ShareDailyPuzzle(saved.id), Style.GOOD)] if day else []
    cards = CardTable(
        words.title(saved),
        puzzle_scene(attempt.puzzle, attempt.moves),
        saved.text_mode,
        facts=words.facts(saved),
        result=result,
        news=news,
    )
    return Screen(
        [cards, Row([*sharing, *_next_buttons(saved, next_daily)])], puzzle=puzzle_at(saved)
    )


def answer(saved: SavedPuzzle, step: int, day_ends_at: float, next_daily: str | None) -> Screen:
    puzzle, day = saved.attempt.puzzle, saved.origin.day
    title = status.heading(words.title(saved), words.facts(saved))
    study = _study(title, puzzle, step, partial(ShowAnswer, saved.id), as_text=saved.text_mode)
    next_buttons = _next_buttons(saved, next_daily)
    outlook = f"-# {_tomorrow(day_ends_at) if day else _rating(saved)}"
    return Screen([study, Row(next_buttons), outlook], puzzle=puzzle_at(saved))


def past_answer(day: date, puzzle: Puzzle, step: int, *, as_text: bool) -> Screen:
    title = status.heading(say("Daily Puzzle"), [day_name(day), words.grade(puzzle)])
    study = _study(title, puzzle, step, partial(ShowDailyAnswer, day), as_text=as_text)
    # Translators: A button that opens today's Daily Puzzle.
    todays = todays_puzzle_button()._replace(label=say("Try today's"))
    return Screen([study, Row([todays, home_button()])])


def _study(
    title: str, puzzle: Puzzle, step: int, to_step: Callable[[int], Action], *, as_text: bool
) -> Study:
    """Build the viewer for a puzzle's answer, opened after `step` of its moves."""
    length = len(puzzle.answer)
    steps = [_step(puzzle, made) for made in range(length + 1)]
    step = min(max(step, 0), length)

    def still() -> list[Block]:
        buttons = [
            Button(say("Back"), to_step(step - 1), enabled=step > 0),
            Button(say("Next move"), to_step(step + 1), Style.GOOD, step < length),
        ]
        return [*step_blocks(steps[step], as_text=as_text), Row(buttons)]

    return Study(title, lambda: steps, step, still)


def _step(puzzle: Puzzle, made: int) -> Step:
    scene, length = puzzle_scene(puzzle, puzzle.answer[:made]), len(puzzle.answer)
    if made == length:
        return Step(scene, say("That is the answer."))
    move = puzzle.answer[made]
    told = say(
        "Answer, move {step} of {steps}: {move}",
        step=made + 1,
        steps=length,
        move=name_move(scene.table, move),
    )
    return Step(replace(scene, hint=move, moved={}), told)


def shared(name: str, puzzle: Puzzle, earnings: Earnings) -> Screen:
    """Build the public post of a solved Daily Puzzle. It shows the tries, but no card or move."""
    day, made, _ = earnings.solve
    misses = "🟥" * (made - 1) if made <= MOST_SQUARES else f"🟥 × {number(made - 1)} "
    title = say("Daily Puzzle")
    lines = [
        f"### {title} · {day_name(day)} · {words.grade(puzzle)}",
        f"{misses}🟩 {_solved_by(plain(name), made)}",
        streak(earnings.streak),
    ]
    return page("\n".join(lines), Row([todays_puzzle_button()._replace(label=say("Try today's"))]))


def _solved_in(tries: int) -> str:
    if tries == 1:
        return say("Solved at the first try!")
    return say_plural("Solved in {n} try!", "Solved in {n} tries!", tries)


def _solved_by(name: str, tries: int) -> str:
    if tries == 1:
        return say("**{name}** solved the puzzle at the first try", name=name)
    return say_plural(
        "**{name}** solved the puzzle in {n} try",
        "**{name}** solved the puzzle in {n} tries",
        tries,
        name=name,
    )


def _next_buttons(saved: SavedPuzzle, next_daily: str | None) -> list[Button]:
    _, day, lesson = saved.origin
    if day:
        more = puzzles_button()._replace(label=say("More puzzles"))
        if next_daily is None:
            return [more, home_button()]
        return [next_daily_button(next_daily), more._replace(style=Style.PLAIN), home_button()]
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
            "Other servers count it if you open the puzzle there.",
            "**{n} points**, which are on no board here. "
            "Other servers count them if you open the puzzle there.",
            earnings.solve.points,
        )
    return f"{where}\n{streak(earnings.streak)}\n-# {_tomorrow(day_ends_at)}"


def _rating(saved: SavedPuzzle) -> str:
    record = saved.record
    # A rating stops at 0, so at 0 the nominal change may be more than was really lost.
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
