"""A review, and the steps of its winning line. The words claim no more than was proved."""

from dataclasses import replace

from bot.actions.action import Action
from bot.actions.review import BackToReview, PlayOn, StepThroughLine
from bot.render.review import draw_review
from bot.render.text import alt_text, table_text
from bot.render.words import count
from bot.screens import status
from bot.screens.ending import sharing
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style
from bot.screens.table_view import scene_of, table_view
from bot.usecases.review import Review
from engine.recap import name_move
from engine.solve.answer import Result

CAVEAT = "-# The review sees every card, also those that you could not."
LONG_STEP = 10

_OUTLOOK_WORDS = {Result.WON: "winnable", Result.UNKNOWN: "unknown", Result.LOST: "lost"}


def verdict(review: Review) -> Screen:
    saved, line = review.saved, review.survey.line
    words = _against_par(review) if review.won else _turning_point(review)
    buttons = [
        Button("Par line" if review.won else "Winning line", _step(review, 0), Style.MAIN),
        *([] if review.won else [_play_on(review, 0)]),
    ]
    return Screen(
        [
            f"**Review: {status.title(saved)}**{_number(review)}\n{status.legible(words)}",
            _plot(review),
            *([Row(buttons)] if line else []),
            *sharing(saved),
            CAVEAT,
        ]
    )


def line_step(review: Review, step: int) -> Screen:
    """The table after `step` moves of the winning line, with the next one marked."""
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


def _number(review: Review) -> str:
    number = review.saved.shown_number
    return f" · #{number}" if number else ""


def _against_par(review: Review) -> str:
    played, par = len(review.moves), len(review.survey.line)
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
    proof = f" After move {first_lost} the game was proved lost." if first_lost else ""
    if last_won is None:
        if first_lost == 0:
            return "This deal was **lost from the start**: no way of playing it wins."
        return f"No win was found from any position, not even from the deal.{proof}"
    table = review.table(0)
    better = name_move(table, line[0])
    if last_won == len(review.moves):
        return f"The game was **still winnable** when it ended. A win begins with {better}."
    choice = f"You played {name_move(table, review.moves[last_won])}.\n{better} keeps the win."
    if first_lost == last_won + 1:
        return f"The game was **lost here**, at move {first_lost}.\n{choice}"
    return (
        f"Before move {last_won + 1} is **the last position where a win was found**.{proof}\n"
        f"{choice}"
    )


def _plot(review: Review) -> Block:
    survey, fork = review.survey, review.fork
    outlook = [survey.result_at(position) for position in range(len(review.moves) + 1)]
    scene = scene_of(review.saved.game.rules, review.table(0))
    turned = not review.won and survey.last_won is not None
    played = review.moves[fork] if turned and fork < len(review.moves) else None
    better = survey.line[0] if turned else None
    spans = ", ".join(
        f"{word} for {count(outlook.count(result), 'position')}"
        for result, word in _OUTLOOK_WORDS.items()
        if result in outlook
    )
    summary = f"Move by move, the game was {spans}."
    if review.saved.settings.text_mode:
        return f"{summary}\n{table_text(replace(scene, hint=better))}"
    picture = draw_review(
        scene, [each.value for each in outlook], fork if turned else None, played, better
    )
    return Picture(picture, f"{summary} {alt_text(scene)}"[:1024], "review.png")
