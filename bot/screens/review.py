"""The list of finished games, and a game's review with every card known."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.actions.action import Action
from bot.actions.chance import ShowChances
from bot.actions.review import BackToReview, HistoryPage, OpenReview, PlayOn, StepThroughLine
from bot.model.days import moment
from bot.model.saved_game import SavedGame
from bot.render.review import Outlook, draw_review
from bot.render.text import ALT_LIMIT, alt_text, table_text
from bot.render.words import duration
from bot.screens import status
from bot.screens.deals import home_button, play_button
from bot.screens.ending import sharing
from bot.screens.screen import Aside, Block, Button, Picture, Row, Screen, Style, page
from bot.screens.table_view import scene_of, table_view
from bot.usecases.chance import has_chances
from bot.usecases.review import Review
from engine.explain.line_of_play import LineOfPlay
from engine.explain.recap import name_move
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES
from engine.language import Words, say, say_plural
from engine.solve.answer import Result

LONG_STEP = 10


def heading(saved: SavedGame, played: LineOfPlay) -> str:
    number = f" · #{saved.shown_number}" if saved.shown_number else ""
    title = say("**Review: {game}**", game=status.title(saved)) + number
    if not played.taken_back:
        return title
    why = say("The game was back at its start when it ended, so this is the last try before that.")
    return f"{title}\n{why}"


def verdict(review: Review) -> Screen:
    saved, line = review.saved, review.survey.line
    words = _against_par(review) if review.won else _turning_point(review)
    buttons = [
        Button(_line_name(review), StepThroughLine(saved.id, 0, 0), Style.MAIN),
        *([] if review.won else [_play_on(review, 0)]),
    ]
    back = Button(say("Win chance"), ShowChances(saved.id))
    return Screen(
        [
            f"{heading(saved, review.played)}\n{status.legible(words)}",
            _plot(review) if review.played.moves else _first_table(review),
            *([Row(buttons)] if line else []),
            *([Row([back])] if has_chances(saved, review.played) else []),
            sharing(saved),
            "-# " + say("This view sees every card, hidden or not."),
        ]
    )


def line_step(review: Review, step: int) -> Screen:
    """The table after `step` moves of the winning line, with the next one marked."""
    if not review.survey.line:
        return verdict(review)
    step = review.nearest_step(step)
    line, table = review.survey.line, review.table(step)
    last = len(line) - 1
    scene = replace(scene_of(review.saved.game.rules, table), hint=line[step])
    place = say("move {number} of {total}", number=step + 1, total=len(line))
    wins = " " + say("That wins.") if step == last else ""
    return Screen(
        [
            f"**{_line_name(review)}** · {place}\n"
            f"{status.legible(str(name_move(table, line[step])))}.{wins}",
            table_view(scene, as_text=review.saved.settings.text_mode),
            stepper(step, last, partial(StepThroughLine, review.saved.id)),
            Row([_play_on(review, step), Button(say("Back"), BackToReview(review.saved.id))]),
        ]
    )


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
    played, par = len(review.played.moves), len(review.survey.line)
    won = _won_in(review, played)
    if not par:
        return won + " " + say("The solver found no solution of its own, so this sets the par.")
    if played > par:
        gap = say_plural("That is **{n} over par**.", "That is **{n} over par**.", played - par)
    elif played < par:
        gap = say_plural("That is **{n} under par**.", "That is **{n} under par**.", par - played)
    else:
        gap = say("That is **on par**.")
    return " ".join([won, gap, say("Par, our shortest solution, is {par}.", par=par)])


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


def history_page(games: Sequence[SavedGame], number: int, more: bool) -> Screen:
    title = "## " + say("Your games")
    if not games:
        buttons = [
            play_button(each, say("Play {game}", game=each.title)) for each in SOLITAIRES.values()
        ]
        return page(
            title + "\n" + say("Games that you win or resign are listed here."),
            Row([*buttons, home_button()]),
        )
    paging = [
        Button(say("Newer"), HistoryPage(number - 1), enabled=number > 0),
        Button(say("Older"), HistoryPage(number + 1), enabled=more),
    ]
    buttons = paging if number or more else []
    return page(title, *map(_entry, games), Row([*buttons, home_button()]))


def _entry(saved: SavedGame) -> Aside:
    if saved.game.outcome is Outcome.WON:
        result = "🏆 " + say("Won in {time}", time=duration(saved.seconds))
    else:
        result = say("Resigned")
    return Aside(
        f"{status.headline(saved)}\n{result} · {moment(saved.game.last_at, 'R')}",
        Button(say("Review"), OpenReview(saved.id)),
    )
