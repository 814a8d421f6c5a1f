"""A server's leaderboard, and the page of personal bests that is shown where there is none."""

from collections.abc import Sequence

from bot.actions.leaderboards import BoardPage, ChooseBoard, OpenBoard, OwnBoardPage
from bot.model.boards import BEST_A_DAY, DAILY_BOARD, Period, Win
from bot.render.words import dated
from bot.screens.daily import todays_deals_button
from bot.screens.deals import play_button
from bot.screens.delivery import not_a_member
from bot.screens.figures import day_name, effort, medal, occasion, ordinal
from bot.screens.names import plain
from bot.screens.points import BOARDS
from bot.screens.screen import (
    Block,
    Button,
    Option,
    Ranked,
    Ranking,
    Row,
    Screen,
    Select,
    Style,
    divided,
    page,
)
from bot.usecases.leaderboards import Leaderboard, Span
from engine.games.catalog import SOLITAIRES
from engine.language import Phrase, number, say, say_as, say_plural
from engine.scoring.streaks import DAY

PERIODS = {
    Period.WEEK: Phrase("This week"),
    Period.MONTH: Phrase("This month"),
    Period.ALL: Phrase("All time"),
}
_ON_BUTTONS = {
    Period.WEEK: Phrase("Week"),
    Period.MONTH: Phrase("Month"),
    Period.ALL: Phrase("All time"),
}


def board_page(key: str, board: Leaderboard) -> Screen:
    span = board.span
    lines = [
        Ranked(medal(row.place), plain(row.name), number(row.points), is_own=row == board.own)
        for row in board.rows
    ]
    facts = [_what_counts(key)]
    if span.period is not Period.ALL and not span.is_over:
        # Translators: {day} reads like "3 Jan 2026".
        facts.insert(0, say("Since {day}", day=day_name(span.first_day)))
    if board.pages > 1:
        facts.append(say("Page {page} of {pages}", page=board.page + 1, pages=board.pages))
    empty = say("Nobody is on this board yet. One win takes first place.")
    if span.is_over:
        empty = say("Nobody is on this board.")
    screen = page(
        f"## {BOARDS[key]} · {_when(span)}",
        *divided([Ranking(lines) if lines else empty]),
        f"{_own(board)}\n-# {' · '.join(facts)}".strip(),
        *([_paging(key, board)] if board.pages > 1 else []),
        *_switches(key, span),
    )
    return screen._replace(names=[row.player for row in board.rows])


def bests_page(key: str, span: Span, wins: Sequence[Win], invite_link: str) -> Screen:
    lines = [
        f"{medal(place)} **{number(win.points)}** · {effort(win)}\n-# {occasion(win)}"
        for place, win in enumerate(wins, 1)
    ]
    title = say("Your bests: {board}", board=BOARDS[key])
    note = not_a_member(invite_link) if invite_link else say("Each server has its own boards.")
    return page(
        f"## {title} · {_when(span)}",
        *divided(["\n".join(lines) or say("Your best wins for points will be listed here.")]),
        f"-# {note}",
        *_switches(key, span),
    )


def span_name(span: Span) -> str:
    """Name a leaderboard's period by its date. Unlike "this week", a date stays true."""
    if span.period is Period.WEEK:
        return say("week of {day}", day=day_name(span.first_day))
    return dated(span.day, "yMMMM") if span.period is Period.MONTH else say("all time")


def board_play_button(key: str) -> Button:
    if key == DAILY_BOARD:
        return todays_deals_button()
    solitaire = SOLITAIRES[key]
    # Translators: {game} is a name that cannot be declined. If your grammar would change it, set it
    # off with a colon.
    return play_button(solitaire, say("Play {game}", game=solitaire.title))


def _when(span: Span) -> str:
    if span.is_over or span.period is Period.ALL:
        return span_name(span)
    return say("this week") if span.period is Period.WEEK else say("this month")


def _what_counts(key: str) -> str:
    if key == DAILY_BOARD:
        return say("Counts the deals and the puzzle")
    return say_plural(
        "Counts each player's best {n} win a day, dailies too",
        "Counts each player's best {n} wins a day, dailies too",
        BEST_A_DAY,
    )


def _own(board: Leaderboard) -> str:
    if board.barred:
        return say("An admin has barred you from this server's boards.")
    if board.own is None:
        return say("You are not on this board.") if board.rows else ""
    if board.players == 1:
        return say("You have this board to yourself.")
    return say_plural(
        "You are **{place}** of {players}, with {n} point.",
        "You are **{place}** of {players}, with {n} points.",
        board.own.points,
        place=ordinal(board.own.place),
        players=board.players,
    )


def _paging(key: str, board: Leaderboard) -> Row:
    shown, which = board.page, (key, board.span.period, board.span.day)
    buttons = [
        Button(say("Previous"), BoardPage(*which, shown - 1), enabled=shown > 0),
        Button(say("Next"), BoardPage(*which, shown + 1), enabled=shown + 1 < board.pages),
    ]
    if board.own:
        jump = OwnBoardPage(*which, board.own_page)
        buttons.append(Button(say("My rank"), jump, enabled=board.own not in board.rows))
    return Row(buttons)


def _through_time(key: str, span: Span) -> Row:
    earlier = BoardPage(key, span.period, span.first_day - DAY, 0)
    later = BoardPage(key, span.period, span.last_day + DAY, 0)
    return Row(
        [
            Button(say("Earlier"), earlier, enabled=span.has_earlier),
            Button(say("Later"), later, enabled=span.is_over),
        ]
    )


def _switches(key: str, span: Span) -> list[Block]:
    periods = [
        Button(
            str(label),
            OpenBoard(key, each),
            Style.CURRENT if each is span.period else Style.PLAIN,
        )
        for each, label in _ON_BUTTONS.items()
    ]
    boards = [Option(str(title), each, selected=each == key) for each, title in BOARDS.items()]
    return [
        *([] if span.period is Period.ALL else [_through_time(key, span)]),
        Row(periods),
        Select(say_as("leaderboard", "Board"), ChooseBoard(span.period, span.day), boards),
        Row([board_play_button(key)]),
    ]
