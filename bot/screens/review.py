"""A review, and the steps of its winning line. The words claim no more than was proved."""

from dataclasses import replace

from bot.actions.action import Action
from bot.actions.chance import ShowChances
from bot.actions.review import BackToReview, PlayOn, StepThroughLine
from bot.model.saved_game import SavedGame
from bot.render.review import draw_review
from bot.render.text import alt_text, table_text
from bot.render.words import count
from bot.screens import status
from bot.screens.ending import sharing
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style
from bot.screens.table_view import scene_of, table_view
from bot.usecases.chance import has_chances
from bot.usecases.review import Review
from engine.line_of_play import LineOfPlay
from engine.piles import Move
from engine.recap import name_move
from engine.solve.answer import Result

CAVEAT = "-# This view sees every card, also those that you could not."
TAKEN_BACK = "You went back to the start before you resigned, so this is your last try."
LONG_STEP = 10

_RESULT_WORDS = {Result.WON: "winnable", Result.UNKNOWN: "unknown", Result.LOST: "lost"}


def heading(saved: SavedGame, played: LineOfPlay) -> str:
    number = f" · #{saved.shown_number}" if saved.shown_number else ""
    return f"**Review: {status.title(saved)}**{number}" + f"\n{TAKEN_BACK}" * played.taken_back


def verdict(review: Review) -> Screen:
    saved, line = review.saved, review.survey.line
    words = _against_par(review) if review.won else _turning_point(review)
    buttons = [
        Button("Par line" if review.won else "Winning line", _step(review, 0), Style.MAIN),
        *([] if review.won else [_play_on(review, 0)]),
    ]
    back = Button("Win chance", ShowChances(saved.id))
    return Screen(
        [
            f"{heading(saved, review.played)}\n{status.legible(words)}",
            _plot(review) if review.played.moves else _first_table(review),
            *([Row(buttons)] if line else []),
            *([Row([back])] if has_chances(saved, review.played) else []),
            *sharing(saved),
            CAVEAT,
        ]
    )


def line_step(review: Review, step: int) -> Screen:
    """The table after `step` moves of the winning line, with the next one marked."""
    if not review.survey.line:
        return verdict(review)
    step = review.nearest_step(step)
    line, table = review.survey.line, review.table(step)
    last = len(line) - 1

    def button(label: str, by: int) -> Button:
        to = min(max(step + by, 0), last)
        return Button(label, _step(review, to, by), enabled=to != step)

    scene = replace(scene_of(review.saved.game.rules, table), hint=line[step])
    wins = " That wins." if step == last else ""
    return Screen(
        [
            f"**{'Par' if review.won else 'Winning'} line** · move {step + 1} of {len(line)}\n"
            f"{status.legible(name_move(table, line[step]))}.{wins}",
            table_view(scene, as_text=review.saved.settings.text_mode),
            Row(
                [
                    button(f"−{LONG_STEP}", -LONG_STEP),
                    button("Previous", -1),
                    button("Next", 1)._replace(style=Style.MAIN),
                    button(f"+{LONG_STEP}", LONG_STEP),
                ]
            ),
            Row([_play_on(review, step), Button("Back", BackToReview(review.saved.id))]),
        ]
    )


def _step(review: Review, step: int, by: int = 0) -> Action:
    return StepThroughLine(review.saved.id, step, by)


def _play_on(review: Review, step: int) -> Button:
    return Button("Play from here", PlayOn(review.saved.id, step), Style.GOOD)


def _against_par(review: Review) -> str:
    played, par = len(review.played.moves), len(review.survey.line)
    won = f"You won in {count(played, 'move')}"
    if not review.saved.kind.counted:
        won += ", with those that you played on from"
    elif played != review.saved.game.tally.moves:
        won += ", leaving out hints and what you undid"
    if not par:
        return f"{won}. The solver found no solution of its own, so you have set the par."
    gap = f"{abs(played - par)} {'over' if played > par else 'under'}" if played != par else "on"
    return f"{won}. Par, our shortest solution, is {par}: you were **{gap} par**."


def _turning_point(review: Review) -> str:
    last_won, line, first_lost = review.survey
    if first_lost == 0:
        return "This deal was **lost from the start**: no way of playing it wins."
    proof = f" It was proved lost after {_move(review, first_lost)}." if first_lost else ""
    if last_won is None:
        return f"I found no win for this game, not even from its start.{proof}"
    table = review.table(0)
    next_move = name_move(table, line[0])
    if last_won == len(review.played.moves):
        return f"The game was **still winnable** when it ended. A win begins with {next_move}."
    if played := _losing_move(review):
        return (
            f"The game was **lost here**, at {_move(review, last_won + 1)}.\n"
            f"You played {name_move(table, played)}.\n{next_move} keeps the win."
        )
    when = f"after {_move(review, last_won)}" if last_won else "at the start"
    doubt = (
        "I could not tell which move lost it"
        if proof
        else "I could not tell whether it was lost after that"
    )
    return (
        f"The game was **still winnable {when}**.{proof} {doubt}.\n"
        f"From there, a win begins with {next_move}."
    )


def _losing_move(review: Review) -> Move | None:
    """A move is blamed only with a win before it and a proof after it."""
    last_won, _, first_lost = review.survey
    if last_won is None or first_lost != last_won + 1:
        return None
    return review.played.moves[last_won]


def _move(review: Review, position: int) -> str:
    """The move that led to a position, as the table counted it."""
    number = review.played.numbers[position]
    return f"move {number:,}" if number else "one of the moves that you played on from"


def _first_table(review: Review) -> Block:
    """In place of a plot, for a game that ended before its first move."""
    scene = scene_of(review.saved.game.rules, review.table(0))
    scene = replace(scene, hint=next(iter(review.survey.line), None))
    return table_view(scene, as_text=review.saved.settings.text_mode)


def _plot(review: Review) -> Block:
    survey, numbers = review.survey, review.played.numbers
    results = [survey.result_at(position) for position in range(len(numbers))]
    scene = scene_of(review.saved.game.rules, review.table(0))
    cursor = None if review.won else survey.last_won
    next_move = None if cursor is None else survey.line[0]
    spans = ", ".join(
        f"{word} for {count(results.count(result), 'position')}"
        for result, word in _RESULT_WORDS.items()
        if result in results
    )
    summary = f"Move by move, the game was {spans}."
    if review.saved.settings.text_mode:
        return f"{summary}\n{table_text(replace(scene, hint=next_move))}"
    picture = draw_review(
        scene, [each.value for each in results], cursor, _losing_move(review), next_move, numbers
    )
    return Picture(picture, f"{summary} {alt_text(scene)}"[:1024], "review.png")
