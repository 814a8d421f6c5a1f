"""A game's review with every card known."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from bot.actions.action import Action
from bot.actions.chance import ShowChances
from bot.actions.review import BackToReview, PlayOn, StepThroughLine
from bot.model.saved_game import SavedGame
from bot.render.review import Outlook, draw_review
from bot.render.text import ALT_LIMIT, alt_text, table_text
from bot.screens import status
from bot.screens.ending import sharing
from bot.screens.screen import (
    Block,
    Button,
    Graph,
    Picture,
    Row,
    Screen,
    Step,
    Stroke,
    Study,
    Style,
)
from bot.screens.steps import game_steps, line_steps, step_at, still_of, stride
from bot.screens.table_view import scene_of, table_view
from bot.usecases.chance import has_chances
from bot.usecases.review import Review
from engine.explain.line_of_play import LineOfPlay
from engine.explain.recap import name_move
from engine.language import Words, say, say_plural
from engine.solve.answer import Result

LONG_STEP = 10


def heading(saved: SavedGame) -> str:
    number = f" · #{saved.shown_number}" if saved.shown_number else ""
    return say("**Review: {game}**", game=status.title(saved)) + number


def last_try_note(played: LineOfPlay) -> str:
    if not played.taken_back:
        return ""
    return say("The game was back at its start when it ended, so this is the last try before that.")


def what_decided(review: Review) -> str:
    """The opening of the verdict, which can stand alone."""
    if not review.won:
        return _turning_point(review).partition("\n")[0]
    # An ending already gives the number of moves, unless some of them were undone.
    if len(review.played.moves) == review.saved.game.tally.moves and review.survey.line:
        return _gap_to_par(review)
    return _against_par(review)


def verdict(review: Review) -> Screen:
    saved, played, line = review.saved, review.played, review.survey.line
    words = f"{_against_par(review)} {_par(review)}" if review.won else _turning_point(review)
    buttons = [
        Button(_line_name(review), StepThroughLine(saved.id, 0, 0), Style.MAIN),
        *([] if review.won else [_play_on(review, 0)]),
    ]
    back = Button(say("Win chance"), ShowChances(saved.id))
    study = Study(
        heading(saved),
        partial(_steps, review),
        step_at(played, review.fork),
        lambda: [_plot(review) if played.moves else _first_table(review)],
        news=f"{last_try_note(played)}\n{words}".strip(),
        graph=_graph(review) if played.moves and not review.won else None,
    )
    return Screen(
        [
            study,
            *([Row(buttons)] if line else []),
            *([Row([back])] if has_chances(saved, played) else []),
            sharing(saved),
            "-# " + say("This view sees every card, hidden or not."),
        ],
        address=BackToReview(saved.id),
    )


def line_step(review: Review, step: int) -> Screen:
    """The winning line, open after `step` of its moves."""
    if not review.survey.line:
        return verdict(review)
    saved, line, step = review.saved, review.survey.line, review.nearest_step(step)
    rules = saved.game.rules
    tables = [each.table for each in accumulate(line, rules.play, initial=review.position(0))]
    steps = [
        each._replace(offers=[_play_on(review, made)])
        for made, each in enumerate(line_steps(rules, tables, line))
    ]
    steps[-1] = steps[-1]._replace(words=f"{steps[-1].words}. " + say("That wins."))

    def still() -> list[Block]:
        return [
            *still_of(steps[step], as_text=saved.settings.text_mode),
            stepper(step, len(line) - 1, partial(StepThroughLine, saved.id)),
            Row(steps[step].offers),
        ]

    study = Study(f"**{_line_name(review)}**", lambda: steps, step, still)
    back = Button(say("Back"), BackToReview(saved.id))
    return Screen([study, Row([back])], address=StepThroughLine(saved.id, step, 0))


def _steps(review: Review) -> list[Step]:
    """The whole game, with the move that lost it marked."""
    steps, survey = game_steps(review.saved, review.played), review.survey
    if survey.lost_at is not None and not survey.hint_agreed and stride(review.played) == 1:
        steps[survey.lost_at] = steps[survey.lost_at]._replace(better=survey.line[0])
    return steps


def _graph(review: Review) -> Graph:
    played, survey = review.played, review.survey
    heights = {Result.LOST: 0, Result.UNKNOWN: 0.5, Result.WON: 1}
    blamed = None if survey.lost_at is None or survey.hint_agreed else survey.lost_at + 1
    points = [
        (
            step_at(played, at),
            heights[survey.result_at(at)],
            Stroke.MISTAKE if at == blamed else Stroke.PLAY,
        )
        for at in range(len(played.numbers))
    ]
    levels = [say("Lost"), say("Unknown"), say("Winnable")]
    return Graph(say("Could the game be won?"), levels, points)


def stepper(step: int, last: int, action: Callable[[int, int], Action]) -> Row:
    """The buttons that step along a line. `action` is given the step to go to, and the stride."""

    def button(label: str, by: int, style: Style = Style.PLAIN) -> Button:
        to = min(max(step + by, 0), last)
        return Button(label, action(to, by), style, enabled=to != step)

    buttons = [button(say("Previous"), -1), button(say("Next"), 1, Style.MAIN)]
    if last < LONG_STEP:
        return Row(buttons)
    return Row([button(f"−{LONG_STEP}", -LONG_STEP), *buttons, button(f"+{LONG_STEP}", LONG_STEP)])


def _line_name(review: Review) -> str:
    return say("Par line") if review.won else say("Winning line")


def _play_on(review: Review, step: int) -> Button:
    return Button(say("Play from here"), PlayOn(review.saved.id, step), Style.GOOD)


def _against_par(review: Review) -> str:
    return f"{_won_in(review, len(review.played.moves))} {_gap_to_par(review)}".strip()


def _gap_to_par(review: Review) -> str:
    played, par = len(review.played.moves), len(review.survey.line)
    if not par:
        return ""
    if played > par:
        return say_plural("That is **{n} over par**.", "That is **{n} over par**.", played - par)
    if played < par:
        return say_plural("That is **{n} under par**.", "That is **{n} under par**.", par - played)
    return say("That is **on par**.")


def _par(review: Review) -> str:
    if par := len(review.survey.line):
        return say("Par, our shortest solution, is {par}.", par=par)
    return say("The solver found no solution of its own, so this sets the par.")


def _won_in(review: Review, moves: int) -> str:
    if not review.saved.kind.from_the_deal:
        return say_plural(
            "The game was won in {n} move, counting those before practice began.",
            "The game was won in {n} moves, counting those before practice began.",
            moves,
        )
    if moves != review.saved.game.tally.moves:
        return say_plural(
            "The game was won in {n} move, leaving out hints and what was undone.",
            "The game was won in {n} moves, leaving out hints and what was undone.",
            moves,
        )
    return say_plural("The game was won in {n} move.", "The game was won in {n} moves.", moves)


def _turning_point(review: Review) -> str:
    survey, numbers = review.survey, review.played.numbers
    if survey.first_lost == 0:
        return say("This deal was **lost from the start**: no way of playing it wins.")
    if survey.last_won is None:
        no_win = say("I found no win for this game, not even from its start.")
        return f"{no_win} {_proof(review)}".strip()
    next_move = name_move(review.table(0), survey.line[0])
    if survey.last_won == len(review.played.moves):
        return say(
            "The game was **still winnable** when it ended. A win begins with {move}.",
            move=next_move,
        )
    if survey.lost_at is not None:
        return _losing_move(review, survey.lost_at, next_move)
    if number := numbers[survey.last_won]:
        winnable = say("The game was **still winnable after move {number}**.", number=number)
    elif survey.last_won:
        winnable = say("The game was **still winnable** at a point before its first counted move.")
    else:
        winnable = say("The game was **still winnable at the start**.")
    if survey.first_lost:
        doubt = _proof(review) + " " + say("I could not tell which move lost it.")
    else:
        doubt = say("I could not tell whether it was lost after that.")
    onward = say("From there, a win begins with {move}.", move=next_move)
    return f"{winnable} {doubt}\n{onward}"


def _losing_move(review: Review, at: int, better: Words) -> str:
    if number := review.played.numbers[at + 1]:
        lost = say("The game was **lost here**, at move {number}.", number=number)
    else:
        lost = say("The game was **lost here**, before practice began.")
    played = say("The move was {move}.", move=name_move(review.table(0), review.played.moves[at]))
    if review.survey.hint_agreed:
        excuse = say("That was no mistake: Hint would have made it too.")
        keeps = say("With every card known, {move} keeps the win.", move=better)
        return f"{lost}\n{played} {excuse}\n{keeps}"
    return "\n".join([lost, played, say("{move} keeps the win.", move=better)])


def _proof(review: Review) -> str:
    if review.survey.first_lost is None:
        return ""
    if number := review.played.numbers[review.survey.first_lost]:
        return say("It was proved lost after move {number}.", number=number)
    return say("It was proved lost before practice began.")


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
    summary = _spans(results)
    if review.saved.settings.text_mode:
        return f"{summary}\n{table_text(replace(scene, hint=next_move))}"
    blamed = None
    if survey.lost_at is not None and not survey.hint_agreed:
        blamed = review.played.moves[survey.lost_at]
    outlooks: list[Outlook] = [each.value for each in results]
    picture = draw_review(scene, outlooks, cursor, blamed, next_move, numbers)
    return Picture(picture, f"{summary} {alt_text(scene)}"[:ALT_LIMIT], "review.png")


def _spans(results: Sequence[Result]) -> str:
    won, unknown, lost = map(results.count, (Result.WON, Result.UNKNOWN, Result.LOST))
    spans = [
        (won, say_plural("winnable for {n} position", "winnable for {n} positions", won)),
        (unknown, say_plural("unknown for {n} position", "unknown for {n} positions", unknown)),
        (lost, say_plural("lost for {n} position", "lost for {n} positions", lost)),
    ]
    # Translators: The spans are such as "winnable for 12 positions · lost for 3 positions".
    return say("Move by move: {spans}.", spans=" · ".join(words for n, words in spans if n))
