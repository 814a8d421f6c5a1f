"""The screen of a puzzle or lesson that is being played."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.actions.puzzles import (
    AskForAnswer,
    BackToPuzzle,
    ChooseInPuzzle,
    GiveUp,
    OpenTodaysPuzzle,
    PlayInPuzzle,
    TryAgain,
    UndoInPuzzle,
)
from bot.model.saved_puzzle import SavedPuzzle
from bot.render.scene import Scene, Task
from bot.screens import puzzle_words as words
from bot.screens.deals import learn_button
from bot.screens.screen import (
    Aside,
    Block,
    Button,
    CardTable,
    Controls,
    PuzzleAt,
    Row,
    Screen,
    Select,
    Style,
)
from bot.screens.table_view import scene_of
from engine.games.catalog import SPIDER
from engine.language import Words, say
from engine.notation import write_move
from engine.piles import DEAL, Moves, column
from engine.puzzles.goal import Aim
from engine.puzzles.puzzle import RULES, Puzzle
from engine.table import Shape


def lessons_offer() -> Aside:
    return Aside(say("New to Spider?"), learn_button())


def todays_offer() -> Aside:
    return Aside(
        # Translators: A button that opens today's Daily Puzzle.
        say("This is yesterday's puzzle."),
        Button(say("Play today's"), OpenTodaysPuzzle()),
    )


def puzzle_table(
    saved: SavedPuzzle,
    notice: Words = "",
    *,
    offers: Sequence[Aside] = (),
    select: Select | None = None,
    instead: Sequence[Block] = (),
) -> Screen:
    """Build the screen of a puzzle in play.

    If given, `select` replaces the Other moves list, and `instead` replaces all the controls.
    """
    attempt = saved.attempt
    play = Controls(
        RULES,
        SPIDER.buttons,
        partial(PlayInPuzzle, saved.id, saved.revision),
        ChooseInPuzzle(saved.id, saved.revision),
        [_last_row(saved)],
        len(attempt.moves),
        from_stock=DEAL if attempt.puzzle.stock else None,
        is_frozen=attempt.has_missed,
        select=select,
        question=instead,
    )
    cards = CardTable(
        words.title(saved),
        puzzle_scene(attempt.puzzle, attempt.moves),
        saved.text_mode,
        facts=[*words.facts(saved), *words.which_try(saved)],
        news=[words.story(saved), notice, *words.small_print(saved)],
        move_is_told=bool(attempt.moves) and not attempt.has_missed and saved.origin.lesson is None,
        offers=offers,
        play=play,
    )
    return Screen([cards], puzzle=puzzle_at(saved))


def puzzle_at(saved: SavedPuzzle) -> PuzzleAt:
    return PuzzleAt(saved.id, saved.revision, is_over=saved.attempt.ending is not None)


def ask_for_answer(saved: SavedPuzzle) -> Screen:
    buttons = [
        Button(say("Keep trying"), BackToPuzzle(saved.id), Style.MAIN),
        Button(say("Give up"), GiveUp(saved.id, saved.revision), Style.DANGER),
    ]
    question: list[Block] = [words.price_of_answer(saved), Row(buttons)]
    return puzzle_table(saved, instead=question)


def _last_row(saved: SavedPuzzle) -> Row:
    attempt, at = saved.attempt, (saved.id, saved.revision)
    again = Style.GOOD if attempt.has_missed else Style.PLAIN
    buttons = [
        Button(say("Undo"), UndoInPuzzle(*at), enabled=bool(attempt.moves)),
        Button(say("Try again"), TryAgain(*at), again, bool(attempt.moves)),
    ]
    if attempt.puzzle.stock:
        can_deal = bool(attempt.table.stock and attempt.moves_left)
        buttons.append(
            Button(say("Deal"), PlayInPuzzle(*at, write_move(DEAL)), Style.GOOD, can_deal)
        )
    if saved.origin.lesson is None:
        # Translators: A button that shows the solution of a puzzle.
        buttons.append(Button(say("Answer"), AskForAnswer(saved.id)))
    return Row(buttons)


def puzzle_scene(puzzle: Puzzle, moves: Moves = ()) -> Scene:
    table, goal, length = puzzle.after(moves), puzzle.goal, len(puzzle.answer)
    task = Task(
        str(goal.words(puzzle.table)),
        moves=length,
        left=length - len(moves),
        done=goal.is_met(puzzle.table, table),
        marked=column(goal.slot) if goal.aim is Aim.UNCOVER else None,
    )
    # An empty shape draws no builds or stock, which leaves the band at the top for the goal.
    scene = replace(scene_of(RULES, table), shape=Shape(), task=task)
    if not moves or table.builds != puzzle.after(moves[:-1]).builds:
        return scene
    if moves[-1] == DEAL:
        return replace(scene, moved={column(slot): 1 for slot in range(len(table.columns))})
    return replace(scene, moved={moves[-1].target: moves[-1].size})
