"""The screens of the review with every card known: its verdict, and the winning or par line."""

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
    Wording,
)
from bot.screens.steps import (
    game_steps,
    line_steps,
    marked,
    name_press,
    press_title,
    step_at,
    step_blocks,
    step_positions,
)
from bot.screens.table_view import scene_of, table_view
from bot.usecases.chance import has_chances
from bot.usecases.review import Review
from engine.explain.line_of_play import LineOfPlay, Press
from engine.explain.recap import name_move
from engine.language import say, say_plural
from engine.solve.answer import Result
from engine.table import Table

LONG_STEP = 10


def heading(saved: SavedGame) -> str:
    number = f" · #{saved.shown_number}" if saved.shown_number else ""
    return say("**Review: {game}**", game=status.title(saved)) + number


def last_try_note(played: LineOfPlay) -> str:
    if not played.taken_back:
        return ""
    return say("The game was back at its start when it ended, so this is the last try before that.")


def what_decided(review: Review) -> str:
    """The first line of the verdict, which is also shown alone when a game ends in a browser."""
    if not review.won:
        return _turning_point(review).partition("\n")[0]
    # An ending already gives the number of moves, unless some of them were undone.
    if len(review.played.moves) == review.saved.game.tally.moves and review.line:
        return _gap_to_par(review)
    return _against_par(review)


def verdict(review: Review) -> Screen:
    """The review's first screen: where the game was lost, or how the win compares with par."""
    saved, played, line = review.saved, review.played, review.line
    positions = step_positions(played, [review.fork])
    words = f"{_against_par(review)} {_par(review)}" if review.won else _turning_point(review)
    to_line = Button(_line_name(review), StepThroughLine(saved.id, 0, 0), Style.MAIN)
    play_on = [] if review.won else [_play_on(review, 0)]
    # A browser can show any step, so there "Play from here" belongs to its own step.
    onward = Wording(chat=Row([to_line, *play_on]), browser=Row([to_line]))
    back = Button(say("Win chance"), ShowChances(saved.id))
    study = Study(
        heading(saved),
        partial(_steps, review, positions),
        step_at(positions, review.fork),
        partial(_still, review),
        news=f"{last_try_note(played)}\n{words}".strip(),
        graph=_graph(review, positions) if played.moves and not review.won else None,
    )
    return Screen(
        [
            study,
            *([onward] if line else []),
            *([Row([back])] if has_chances(saved, played) else []),
            sharing(saved),
            "-# " + say("This view sees every card, hidden or not."),
        ],
        address=BackToReview(saved.id),
    )


def line_step(review: Review, step: int) -> Screen:
    """The screen that steps through the winning line, showing the table after `step` moves."""
    if not review.line:
        return verdict(review)
    saved, line, step = review.saved, review.line, review.nearest_step(step)
    rules = saved.game.rules
    tables = [each.table for each in accumulate(line, rules.play, initial=review.position(0))]
    steps = [
        each._replace(offers=[_play_on(review, made)])
        for made, each in enumerate(line_steps(rules, tables, line))
    ]
    steps[-1] = steps[-1]._replace(words=f"{steps[-1].words}. " + say("This move wins the game."))

    def still() -> list[Block]:
        return [
            *step_blocks(steps[step], as_text=saved.settings.text_mode),
            stepper(step, len(line) - 1, partial(StepThroughLine, saved.id)),
            Row(steps[step].offers),
        ]

    study = Study(f"**{_line_name(review)}**", lambda: steps, step, still)
    back = Button(say("Back"), BackToReview(saved.id))
    return Screen([study, Row([back])], address=StepThroughLine(saved.id, step, 0))


def _steps(review: Review, positions: Sequence[int]) -> list[Step]:
    """The steps of the whole game, with the press that lost it explained."""
    steps = game_steps(review.saved, review.played, positions)
    if press := review.losing_press:
        at, name = step_at(positions, press.start), name_press(press, _tables(review, press))
        title = press_title(review.played, press)
        words = f"{title} {name}\n{_way_to_win(review, press)}".strip()
        if review.survey.hint_agreed:
            steps[at] = steps[at]._replace(words=words)
        else:
            steps[at] = marked(steps[at], words, review.line[0])
    if review.line and not review.won:
        at = step_at(positions, review.fork)
        steps[at] = steps[at]._replace(offers=[_play_on(review, 0)])
    return steps


def _still(review: Review) -> list[Block]:
    """What Discord shows instead of steps: the losing press, if there is one, and a picture."""
    if not review.played.moves:
        return [_first_table(review)]
    if not (press := review.losing_press):
        return [_plot(review)]
    played = say("The move was {move}.", move=name_press(press, _tables(review, press)))
    return [status.legible(f"{played}\n{_way_to_win(review, press)}"), _plot(review)]


def _tables(review: Review, press: Press) -> list[Table]:
    """The table before the losing press, and after each of its moves."""
    return review.saved.game.tables_along(review.position(0), press.moves)


def _blamed(review: Review) -> Press | None:
    """The press that lost the game, unless Hint would have made the losing move too."""
    return None if review.survey.hint_agreed else review.losing_press


def _graph(review: Review, positions: Sequence[int]) -> Graph:
    heights, blamed = {Result.LOST: 0, Result.UNKNOWN: 0.5, Result.WON: 1}, _blamed(review)
    fall = step_at(positions, blamed.end) if blamed else None
    points = [
        (step, heights[review.result_at(at)], Stroke.MISTAKE if step == fall else Stroke.PLAY)
        for step, at in enumerate(positions)
    ]
    levels = [say("Lost"), say("Unknown"), say("Winnable")]
    return Graph(say("Could the game be won?"), levels, points)


def stepper(step: int, last: int, action: Callable[[int, int], Action]) -> Row:
    """The row of buttons that step along a line, from step 0 to `last`.

    `action` makes a button's action from the step to go to and the signed size of the jump.
    """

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
    played, par = len(review.played.moves), len(review.line)
    if not par:
        return ""
    if played > par:
        return say_plural(
            "This win is **{n} move over par**.",
            "This win is **{n} moves over par**.",
            played - par,
        )
    if played < par:
        return say_plural(
            "This win is **{n} move under par**.",
            "This win is **{n} moves under par**.",
            par - played,
        )
    return say("This win is **on par**.")


def _par(review: Review) -> str:
    if par := len(review.line):
        return say("Par, our shortest solution, is {par}.", par=par)
    return say("The solver found no solution of its own, so this win sets the par.")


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
    next_move = name_move(review.table(0), review.line[0])
    if survey.last_won == len(review.played.moves):
        return say(
            "The game was **still winnable** when it ended. A win begins with {move}.",
            move=next_move,
        )
    if press := review.losing_press:
        if number := numbers[press.start + 1]:
            return say("The game was **lost here**, at move {number}.", number=number)
        return say("The game was **lost here**, before practice began.")
    if number := numbers[review.fork]:
        winnable = say("The game was **still winnable after move {number}**.", number=number)
    elif review.fork:
        winnable = say("The game was **still winnable** at a point before its first counted move.")
    else:
        winnable = say("The game was **still winnable at the start**.")
    if survey.first_lost:
        doubt = _proof(review) + " " + say("I could not tell which move lost the game.")
    else:
        doubt = say("I could not tell whether the game was lost later.")
    onward = say("From the last winnable position, a win begins with {move}.", move=next_move)
    return f"{winnable} {doubt}\n{onward}"


def _way_to_win(review: Review, press: Press) -> str:
    """The sentences that name the move of the winning line which departs from the losing press."""
    pairs = enumerate(zip(review.line, press.moves, strict=False))
    shared = next((nth for nth, (better, played) in pairs if better != played), 0)
    move = name_move(review.table(shared), review.line[shared])
    if shared:
        keeps = say(
            "The winning line begins the same way, but its move {number} is {move}.",
            number=shared + 1,
            move=move,
        )
    elif review.survey.hint_agreed:
        keeps = say("With every card known, {move} keeps the win.", move=move)
    else:
        keeps = say("{move} keeps the win.", move=move)
    if review.survey.hint_agreed:
        return say("The losing move was no mistake: Hint would have made it too.") + f"\n{keeps}"
    return keeps


def _proof(review: Review) -> str:
    """The sentence that says from when the game is proved lost. Empty if there is no proof."""
    if review.survey.first_lost is None:
        return ""
    if number := review.played.numbers[review.played.press_at(review.survey.first_lost - 1).end]:
        return say("The game was proved lost after move {number}.", number=number)
    return say("The game was proved lost before practice began.")


def _first_table(review: Review) -> Block:
    """The opening table, shown instead of a graph for a game that ended before its first move."""
    scene = scene_of(review.saved.game.rules, review.table(0))
    scene = replace(scene, hint=next(iter(review.line), None))
    return table_view(scene, as_text=review.saved.settings.text_mode)


def _plot(review: Review) -> Block:
    survey, numbers = review.survey, review.played.numbers
    results = [review.result_at(position) for position in range(len(numbers))]
    scene = scene_of(review.saved.game.rules, review.table(0))
    cursor = None if review.won or survey.last_won is None else results.count(Result.WON) - 1
    next_move = None if cursor is None else review.line[0]
    summary = _spans(results)
    if review.saved.settings.text_mode:
        return f"{summary}\n{table_text(replace(scene, hint=next_move))}"
    press = _blamed(review)
    blamed = press.as_one_move(_tables(review, press)) if press else None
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
