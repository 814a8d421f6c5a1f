"""A page of a server's board, and the personal bests that stand in for it elsewhere."""

from collections.abc import Sequence

from bot.actions.leaderboards import BoardPage, ChooseBoard, OpenBoard, OwnBoardPage
from bot.model.boards import DAILY_BOARD, Period, Standing, Win
from bot.render.words import count
from bot.screens.daily import todays_deals_button
from bot.screens.deals import play_button
from bot.screens.delivery import not_a_member
from bot.screens.fair_play import BEST_WINS
from bot.screens.figures import day_name, effort, medal, occasion, ordinal
from bot.screens.names import plain
from bot.screens.points import BOARDS
from bot.screens.screen import (
    Block,
    Button,
    Option,
    Row,
    Screen,
    Select,
    Style,
    divided,
    page,
)
from bot.usecases.leaderboards import Leaderboard, Span
from engine.games.catalog import SOLITAIRES
from engine.scoring.streaks import DAY

PERIODS = {Period.WEEK: "This week", Period.MONTH: "This month", Period.ALL: "All time"}


def board_page(key: str, board: Leaderboard) -> Screen:
    span, lines = board.span, [_line(row, mine=row == board.own) for row in board.rows]
    facts = [
        "" if span.period is Period.ALL or span.is_over else f"Since {day_name(span.first_day)}",
        "Counts the deals and the puzzle"
        if key == DAILY_BOARD
        else f"Counts {BEST_WINS}, dailies too",
        f"Page {board.page + 1:,} of {board.pages:,}" if board.pages > 1 else "",
    ]
    empty = "Nobody is on this board yet. One win takes first place."
    if span.is_over:
        empty = "Nobody is on this board."
    screen = page(
        f"## {BOARDS[key]} · {_when(span)}",
        *divided(["\n".join(lines) or empty]),
        f"{_own(board)}\n-# {' · '.join(filter(None, facts))}".strip(),
        *([_paging(key, board)] if board.pages > 1 else []),
        *_switches(key, span),
    )
    return screen._replace(personal=True, names=[row.player for row in board.rows])


def bests_page(key: str, span: Span, wins: Sequence[Win], invite_link: str) -> Screen:
    lines = [
        f"{medal(place)} **{win.points:,}** · {effort(win)}\n-# {occasion(win)}"
        for place, win in enumerate(wins, 1)
    ]
    return page(
        f"## Your bests: {BOARDS[key]} · {_when(span)}",
        *divided(["\n".join(lines) or "Your best wins for points will be listed here."]),
        f"-# {not_a_member(invite_link) if invite_link else 'Each server has its own boards.'}",
        *_switches(key, span),
    )._replace(personal=True)


def span_name(span: Span) -> str:
    """A name that stays true as time passes."""
    if span.period is Period.WEEK:
        return f"week of {day_name(span.first_day)}"
    return f"{span.day:%B %Y}" if span.period is Period.MONTH else "all time"


def _when(span: Span) -> str:
    return span_name(span) if span.is_over else PERIODS[span.period].lower()


def _line(row: Standing, *, mine: bool) -> str:
    line = f"{medal(row.place)} **{plain(row.name)}** · {row.points:,}"
    return f"{line} ← you" if mine else line


def _own(board: Leaderboard) -> str:
    if board.barred:
        return "An admin has barred you from this server's boards."
    if board.own is None:
        return "You are not on this board." if board.rows else ""
    if board.players == 1:
        return "You have this board to yourself."
    points = count(board.own.points, "point")
    return f"You are **{ordinal(board.own.place)}** of {board.players:,}, with {points}."


def _paging(key: str, board: Leaderboard) -> Row:
    number, which = board.page, (key, board.span.period, board.span.day)
    buttons = [
        Button("Previous", BoardPage(*which, number - 1), enabled=number > 0),
        Button("Next", BoardPage(*which, number + 1), enabled=number + 1 < board.pages),
    ]
    if board.own:
        jump = OwnBoardPage(*which, board.own_page)
        buttons.append(Button("My rank", jump, enabled=board.own not in board.rows))
    return Row(buttons)


def _through_time(key: str, span: Span) -> Row:
    earlier = BoardPage(key, span.period, span.first_day - DAY, 0)
    later = BoardPage(key, span.period, span.last_day + DAY, 0)
    return Row(
        [
            Button("Earlier", earlier, enabled=span.has_earlier),
            Button("Later", later, enabled=span.is_over),
        ]
    )


def _switches(key: str, span: Span) -> list[Block]:
    periods = [
        Button(
            label.removeprefix("This ").capitalize(),
            OpenBoard(key, each),
            Style.GOOD if each is span.period else Style.PLAIN,
        )
        for each, label in PERIODS.items()
    ]
    boards = [Option(title, each, selected=each == key) for each, title in BOARDS.items()]
    play = (
        todays_deals_button()
        if key == DAILY_BOARD
        else play_button(SOLITAIRES[key], f"Play {BOARDS[key]}")
    )
    return [
        *([] if span.period is Period.ALL else [_through_time(key, span)]),
        Row(periods),
        Select("Board", ChooseBoard(span.period, span.day), boards),
        Row([play]),
    ]
