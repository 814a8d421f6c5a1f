"""A puzzle or a lesson that is being played."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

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
from bot.screens.moves import other_moves
from bot.screens.screen import Aside, Block, Button, Cards, PuzzleAt, Row, Screen, Select, Style
from bot.screens.table_view import scene_of, table_view, with_news
from engine.controls.taps import Choices, Tap, best_first, choices
from engine.games.catalog import SPIDER
from engine.language import Words, say
from engine.notation import write_move, write_pile
from engine.piles import DEAL, Moves, Pile, column
from engine.puzzles.goal import Aim
from engine.puzzles.puzzle import RULES, Puzzle
from engine.table import Shape


def lessons_offer() -> Aside:
    return Aside(say("New to {game}?", game=SPIDER.title), learn_button())


def todays_offer() -> Aside:
    return Aside(
        say("This is yesterday's puzzle."), Button(say("Play today's"), OpenTodaysPuzzle())
    )


def puzzle_table(
    saved: SavedPuzzle,
    notice: Words = "",
    *,
    offers: Sequence[Block] = (),
    select: Select | None = None,
    instead: Sequence[Block] = (),
    in_browser: bool = False,
) -> Screen:
    """`select` replaces Other moves, and `instead` all the controls."""
    cards, ways_to_move = (_for_browser(saved), []) if in_browser else _for_chat(saved, select)
    news = [
        *words.story(saved, in_browser=in_browser),
        notice,
        words.small_print(saved, in_browser=in_browser),
    ]
    view = with_news(words.headline(saved), news, cards)
    controls = instead or [*ways_to_move, _last_row(saved)]
    # A browser takes the first line for its headline.
    top = [view[0], *offers, *view[1:]] if in_browser else [*offers, *view]
    return Screen([*top, *controls], puzzle=puzzle_at(saved))


def puzzle_at(saved: SavedPuzzle) -> PuzzleAt:
    return PuzzleAt(saved.id, saved.revision, is_over=saved.attempt.ending is not None)


def _for_chat(saved: SavedPuzzle, select: Select | None) -> tuple[Block, list[Block]]:
    """The cards, and the controls that move them."""
    attempt = saved.attempt
    taps, others = Choices({}, []) if attempt.has_missed else choices(RULES, attempt.table)
    scene = replace(puzzle_scene(attempt.puzzle, attempt.moves), taps=taps)
    choose = ChooseInPuzzle(saved.id, saved.revision)
    controls: list[Block] = [
        *(Row([_pile_button(saved, pile, taps) for pile in row]) for row in SPIDER.buttons),
        select or other_moves(choose, attempt.table, others, bool(taps)),
    ]
    return table_view(scene, as_text=saved.text_mode), controls


def _for_browser(saved: SavedPuzzle) -> Cards:
    attempt = saved.attempt
    cards = Cards(
        puzzle_scene(attempt.puzzle, attempt.moves),
        best_first(RULES, attempt.table),
        lambda move: PlayInPuzzle(saved.id, saved.revision, write_move(move)),
        from_stock=DEAL if attempt.puzzle.stock else None,
        depth=len(attempt.moves),
        move_is_told=bool(attempt.moves) and not attempt.has_missed and saved.origin.lesson is None,
    )
    return cards._replace(play=None) if attempt.has_missed else cards


def ask_for_answer(saved: SavedPuzzle, *, in_browser: bool) -> Screen:
    buttons = [
        Button(say("Keep trying"), BackToPuzzle(saved.id), Style.MAIN),
        Button(say("Give up"), GiveUp(saved.id, saved.revision), Style.DANGER),
    ]
    question: list[Block] = [words.price_of_answer(saved), Row(buttons)]
    return puzzle_table(saved, instead=question, in_browser=in_browser)


def _pile_button(saved: SavedPuzzle, pile: Pile, taps: Mapping[Pile, Tap]) -> Button:
    tap = taps.get(pile)
    move = write_move(tap.move) if tap else write_pile(pile)
    style = Style.MAIN if tap and not tap.sideways else Style.PLAIN
    return Button(pile.label, PlayInPuzzle(saved.id, saved.revision, move), style, bool(tap))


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
    # With no shape there are no places for builds or the stock, and the task has the rail.
    scene = replace(scene_of(RULES, table), shape=Shape(), task=task)
    if not moves or table.builds != puzzle.after(moves[:-1]).builds:
        return scene
    if moves[-1] == DEAL:
        return replace(scene, moved={column(slot): 1 for slot in range(len(table.columns))})
    return replace(scene, moved={moves[-1].target: moves[-1].size})
