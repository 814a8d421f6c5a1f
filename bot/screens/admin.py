"""The pages of `/solitaire-admin`."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.actions.action import Action
from bot.actions.admin import BarsPage, LogPage, Readmit, ResultsPage, SetPuzzleVoid, SetVoid
from bot.model.admin import Logged, Member
from bot.model.boards import Solve, Win
from bot.render.words import count
from bot.screens.figures import effort, occasion, tries
from bot.screens.names import plain
from bot.screens.screen import Aside, Block, Button, Row, Screen, Style, page
from bot.usecases.admin import PAGE, PlayerResults


def results_page(player_results: PlayerResults, number: int) -> Screen:
    def entry(result: Win | Solve, void: bool) -> Aside:
        press: Action
        if isinstance(result, Solve):
            how, press = tries(result.tries), SetPuzzleVoid(player.id, result.day, not void, number)
        else:
            how, press = effort(result), SetVoid(result.game, not void, number)
        points = count(result.points, "point")
        text = f"~~{points}~~ void" if void else f"**{points}**"
        text += f" · {how}\n-# {occasion(result)}"
        if void:
            return Aside(text, Button("Restore", press, Style.GOOD))
        return Aside(text, Button("Void", press, Style.DANGER))

    player, barred, wins = player_results
    whose = f"{_name(player)} is barred, so none of these counts." if barred else _name(player)
    return page(
        f"## Results\n{whose}",
        *(entry(*each) for each in wins[:PAGE]),
        *([] if wins else ["No result of theirs counts in this server."]),
        *_paging(wins, number, partial(ResultsPage, player.id)),
        "-# Voiding takes a result off this server's boards only. It is logged, and can be undone.",
    )


def bars_page(members: Sequence[Member], number: int) -> Screen:
    rows = [
        Aside(_name(member), Button("Readmit", Readmit(member.id), Style.GOOD))
        for member in members[:PAGE]
    ]
    return page(
        "## Barred players",
        *rows,
        *([] if rows else ["Nobody is barred from this server's boards."]),
        *_paging(members, number, BarsPage),
    )


def bar_outcome(member: Member, *, barred: bool, changed: bool) -> Screen:
    name = _name(member)
    if not barred:
        return page(f"{name} is back on the boards." if changed else f"{name} was not barred.")
    return page(
        f"{name} is {'now' if changed else 'already'} barred from this server's boards and posts. "
        "They can still play alone, and readmitting them brings all their wins back.",
        Row([Button("Readmit", Readmit(member.id))]),
    )


def log_page(lines: Sequence[Logged], number: int) -> Screen:
    return page(
        "## Admin log",
        "\n".join(map(_logged, lines[:PAGE])) or "The log is empty.",
        *_paging(lines, number, LogPage),
    )


def _logged(line: Logged) -> str:
    admin = f"**{plain(line.admin)}**" if line.admin else "An admin"
    text = f"{admin} {line.deed} {'a result of ' if line.result else ''}{_name(line.player)}"
    text += f"\n-# <t:{line.at:.0f}:f>"
    if win := line.result:
        text += f" · {count(win.points, 'point')} in {occasion(win)}"
    return text


def _name(member: Member) -> str:
    # Discord fills in a mention's name for the reader. The bot allows none of them to ping.
    return f"**{plain(member.name)}**" if member.name else f"<@{member.id}>"


def _paging(rows: Sequence[object], number: int, to_page: Callable[[int], Action]) -> list[Block]:
    more = len(rows) > PAGE
    buttons = [
        Button("Previous", to_page(number - 1), enabled=number > 0),
        Button("Next", to_page(number + 1), enabled=more),
    ]
    return [Row(buttons)] if number or more else []
