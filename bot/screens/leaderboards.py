"""A page of a server's board, and the personal bests that stand in for it elsewhere."""

from collections.abc import Sequence

from bot.actions.leaderboards import BoardPage, ChooseBoard, OpenBoard, OwnBoardPage
from bot.model.boards import DAILY_BOARD, Period, Standing, Win
from bot.render.words import count
from bot.screens.daily import TODAYS_DEALS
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
from bot.usecases.leaderboards import Leaderboard
from engine.games.catalog import SOLITAIRES

PERIODS = {Period.WEEK: "This week", Period.MONTH: "This month", Period.ALL: "All time"}


def board_page(key: str, period: Period, board: Leaderboard) -> Screen:
    lines = [_line(row, mine=row == board.own) for row in board.rows]
    facts = [
        "" if period is Period.ALL else f"Since {day_name(board.since)}",
        "" if key == DAILY_BOARD else f"Counts {BEST_WINS}, dailies too",
        f"Page {board.page + 1:,} of {board.pages:,}" if board.pages > 1 else "",
    ]
    return page(
        f"## {BOARDS[key]} · {PERIODS[period].lower()}",
        *divided(["\n".join(lines) or "Nobody is on this board yet. One win takes first place."]),
        f"{_own(board)}\n-# {' · '.join(filter(None, facts))}".strip(),
        *([_paging(key, period, board)] if board.pages > 1 else []),
        *_switches(key, period),
    )


def bests_page(key: str, period: Period, wins: Sequence[Win], invite_link: str) -> Screen:
    lines = [
        f"{medal(place)} **{win.points:,}** · {effort(win)}\n-# {occasion(win)}"
        for place, win in enumerate(wins, 1)
    ]
    return page(
        f"## Your bests: {BOARDS[key]} · {PERIODS[period].lower()}",
        *divided(["\n".join(lines) or "Your best wins for points will be listed here."]),
        f"-# {not_a_member(invite_link) if invite_link else 'Each server has its own boards.'}",
        *_switches(key, period),
    )


def _line(row: Standing, *, mine: bool) -> str:
    line = f"{medal(row.place)} **{plain(row.name)}** · {row.points:,}"
    return f"{line} ← you" if mine else line


def _own(board: Leaderboard) -> str:
    if board.barred:
        return "An admin has barred you from this server's boards."
    if board.own is None:
        return "You are not on this board yet." if board.rows else ""
    points = count(board.own.points, "point")
    return f"You are **{ordinal(board.own.place)}** of {board.players:,}, with {points}."


def _paging(key: str, period: Period, board: Leaderboard) -> Row:
    number = board.page
    buttons = [
        Button("Previous", BoardPage(key, period, number - 1), enabled=number > 0),
        Button("Next", BoardPage(key, period, number + 1), enabled=number + 1 < board.pages),
    ]
    if board.own:
        jump = OwnBoardPage(key, period, board.own_page)
        buttons.append(Button("My rank", jump, enabled=board.own not in board.rows))
    return Row(buttons)


def _switches(key: str, period: Period) -> list[Block]:
    periods = [
        Button(
            label.removeprefix("This ").capitalize(),
            OpenBoard(key, each),
            Style.GOOD if each is period else Style.PLAIN,
        )
        for each, label in PERIODS.items()
    ]
    boards = [Option(title, each, selected=each == key) for each, title in BOARDS.items()]
    play = (
        TODAYS_DEALS if key == DAILY_BOARD else play_button(SOLITAIRES[key], f"Play {BOARDS[key]}")
    )
    return [Row(periods), Select("Board", ChooseBoard(period), boards), Row([play])]
