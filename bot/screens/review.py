"""The list of finished games, and a game's review with every card known."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.actions.action import Action
from bot.actions.chance import ShowChances
from bot.actions.review import BackToReview, HistoryPage, OpenReview, PlayOn, StepThroughLine
from bot.model.saved_game import SavedGame
from bot.render.review import Outlook, draw_review
from bot.render.text import ALT_LIMIT, alt_text, table_text
from bot.render.words import count, duration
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
from engine.solve.answer import Result

CAVEAT = "-# This view sees every card, hidden or not."
TAKEN_BACK = "The game was back at its start when it ended, so this is the last try before that."
LONG_STEP = 10

_RESULT_WORDS = {Result.WON: "winnable", Result.UNKNOWN: "unknown", Result.LOST: "lost"}


def heading(saved: SavedGame, played: LineOfPlay) -> str:
    number = f" · #{saved.shown_number}" if saved.shown_number else ""
    title = f"**Review: {status.title(saved)}**{number}"
    return f"{title}\n{TAKEN_BACK}" if played.taken_back else title


def verdict(review: Review) -> Screen:
    saved, line = review.saved, review.survey.line
    words = _against_par(review) if review.won else _turning_point(review)
    buttons = [
        Button(_line_name(review), StepThroughLine(saved.id, 0, 0), Style.MAIN),
        *([] if review.won else [_play_on(review, 0)]),
    ]
    back = Button("Win chance", ShowChances(saved.id))
    return Screen(
        [
            f"{heading(saved, review.played)}\n{status.legible(words)}",
            _plot(review) if review.played.moves else _first_table(review),
            *([Row(buttons)] if line else []),
            *([Row([back])] if has_chances(saved, review.played) else []),
            sharing(saved),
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
    scene = replace(scene_of(review.saved.game.rules, table), hint=line[step])
    wins = " That wins." if step == last else ""
    return Screen(
        [
            f"**{_line_name(review)}** · move {step + 1} of {len(line)}\n"
            f"{status.legible(name_move(table, line[step]))}.{wins}",
            table_view(scene, as_text=review.saved.settings.text_mode),
            stepper(step, last, partial(StepThroughLine, review.saved.id)),
            Row([_play_on(review, step), Button("Back", BackToReview(review.saved.id))]),
        ]
    )


def stepper(step: int, last: int, action: Callable[[int, int], Action]) -> Row:
    """The buttons that step along a line. `action` is given the step to go to, and the stride."""

    def button(label: str, by: int, style: Style = Style.PLAIN) -> Button:
        to = min(max(step + by, 0), last)
        return Button(label, action(to, by), style, enabled=to != step)

    buttons = [button("Previous", -1), button("Next", 1, Style.MAIN)]
    if last < LONG_STEP:
        return Row(buttons)
    return Row([button(f"−{LONG_STEP}", -LONG_STEP), *buttons, button(f"+{LONG_STEP}", LONG_STEP)])


def _line_name(review: Review) -> str:
    return "Par line" if review.won else "Winning line"


def _play_on(review: Review, step: int) -> Button:
    return Button("Play from here", PlayOn(review.saved.id, step), Style.GOOD)


def _against_par(review: Review) -> str:
    played, par = len(review.played.moves), len(review.survey.line)
    moves = count(played, "move")
    if not review.saved.kind.from_the_deal:
        won = f"The game was won in {moves}, counting those before practice began."
    elif played != review.saved.game.tally.moves:
        won = f"The game was won in {moves}, leaving out hints and what was undone."
    else:
        won = f"The game was won in {moves}."
    if not par:
        return f"{won} The solver found no solution of its own, so this sets the par."
    if played > par:
        gap = f"That is **{played - par} over par**."
    elif played < par:
        gap = f"That is **{par - played} under par**."
    else:
        gap = "That is **on par**."
    return f"{won} {gap} Par, our shortest solution, is {par}."


def _turning_point(review: Review) -> str:
    survey, numbers = review.survey, review.played.numbers
    if survey.first_lost == 0:
        return "This deal was **lost from the start**: no way of playing it wins."
    if survey.last_won is None:
        return f"I found no win for this game, not even from its start. {_proof(review)}".strip()
    next_move = name_move(review.table(0), survey.line[0])
    if survey.last_won == len(review.played.moves):
        return f"The game was **still winnable** when it ended. A win begins with {next_move}."
    if survey.lost_at is not None:
        return _losing_move(review, survey.lost_at, next_move)
    if number := numbers[survey.last_won]:
        winnable = f"The game was **still winnable after move {number:,}**."
    elif survey.last_won:
        winnable = "The game was **still winnable** at a point before its first counted move."
    else:
        winnable = "The game was **still winnable at the start**."
    if survey.first_lost:
        doubt = f"{_proof(review)} I could not tell which move lost it."
    else:
        doubt = "I could not tell whether it was lost after that."
    return f"{winnable} {doubt}\nFrom there, a win begins with {next_move}."


def _losing_move(review: Review, at: int, better: str) -> str:
    played = name_move(review.table(0), review.played.moves[at])
    if number := review.played.numbers[at + 1]:
        lost = f"The game was **lost here**, at move {number:,}."
    else:
        lost = "The game was **lost here**, before practice began."
    if review.survey.hint_agreed:
        return (
            f"{lost}\nThe move was {played}. That was no mistake: Hint would have made it too.\n"
            f"With every card known, {better} keeps the win."
        )
    return f"{lost}\nThe move was {played}.\n{better} keeps the win."


def _proof(review: Review) -> str:
    if review.survey.first_lost is None:
        return ""
    if number := review.played.numbers[review.survey.first_lost]:
        return f"It was proved lost after move {number:,}."
    return "It was proved lost before practice began."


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
    blamed = None
    if survey.lost_at is not None and not survey.hint_agreed:
        blamed = review.played.moves[survey.lost_at]
    outlooks: list[Outlook] = [each.value for each in results]
    picture = draw_review(scene, outlooks, cursor, blamed, next_move, numbers)
    return Picture(picture, f"{summary} {alt_text(scene)}"[:ALT_LIMIT], "review.png")


def history_page(games: Sequence[SavedGame], number: int, more: bool) -> Screen:
    if not games:
        buttons = [play_button(each, f"Play {each.title}") for each in SOLITAIRES.values()]
        return page(
            "## Your games\nGames that you win or resign are listed here.",
            Row([*buttons, home_button()]),
        )
    paging = [
        Button("Newer", HistoryPage(number - 1), enabled=number > 0),
        Button("Older", HistoryPage(number + 1), enabled=more),
    ]
    buttons = paging if number or more else []
    return page("## Your games", *map(_entry, games), Row([*buttons, home_button()]))


def _entry(saved: SavedGame) -> Aside:
    won = saved.game.outcome is Outcome.WON
    result = f"🏆 Won in {duration(saved.seconds)}" if won else "Resigned"
    return Aside(
        f"{status.headline(saved)}\n{result} · <t:{saved.game.last_at:.0f}:R>",
        Button("Review", OpenReview(saved.id)),
    )
