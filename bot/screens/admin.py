"""The pages of `/solitaire-admin`."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.actions.action import Action
from bot.actions.admin import BarsPage, LogPage, Readmit, ResultsPage, SetPuzzleVoid, SetVoid
from bot.model.admin import AdminAction, Logged, Member
from bot.model.boards import Solve, Win
from bot.model.days import moment
from bot.render.words import point_count
from bot.screens.figures import effort, occasion, tries
from bot.screens.names import plain
from bot.screens.screen import Aside, Block, Button, Row, Screen, Style, page
from bot.usecases.admin import PAGE, PlayerResults
from engine.language import Phrase, say, say_as, say_plural

_DEEDS = {
    AdminAction.VOIDED: Phrase("{admin} voided a result of {player}"),
    AdminAction.RESTORED: Phrase("{admin} restored a result of {player}"),
    AdminAction.BARRED: Phrase("{admin} barred {player}"),
    AdminAction.READMITTED: Phrase("{admin} readmitted {player}"),
}


def results_page(player_results: PlayerResults, number: int) -> Screen:
    def entry(result: Win | Solve, void: bool) -> Aside:
        press: Action
        if isinstance(result, Solve):
            how, press = tries(result.tries), SetPuzzleVoid(player.id, result.day, not void, number)
        else:
            how, press = effort(result), SetVoid(result.game, not void, number)
        points = point_count(result.points)
        text = say("~~{points}~~ void", points=points) if void else f"**{points}**"
        text += f" · {how}\n-# {occasion(result)}"
        if void:
            return Aside(text, Button(say("Restore"), press, Style.GOOD))
        return Aside(text, Button(say_as("strike out a result", "Void"), press, Style.DANGER))

    player, barred, wins = player_results
    whose = _name(player)
    if barred:
        whose = say("{name} is barred, so none of these results counts.", name=whose)
    note = say(
        "Voiding takes a result off this server's boards only. It is logged, and can be undone."
    )
    return page(
        f"## {say('Results')}\n{whose}",
        *(entry(*each) for each in wins[:PAGE]),
        *([] if wins else [say("This player has no result that counts in this server.")]),
        *_paging(wins, number, partial(ResultsPage, player.id)),
        f"-# {note}",
    )


def bars_page(members: Sequence[Member], number: int) -> Screen:
    rows = [
        Aside(_name(member), Button(say("Readmit"), Readmit(member.id), Style.GOOD))
        for member in members[:PAGE]
    ]
    return page(
        f"## {say('Barred players')}",
        *rows,
        *([] if rows else [say("Nobody is barred from this server's boards.")]),
        *_paging(members, number, BarsPage),
    )


def bar_outcome(member: Member, *, barred: bool, changed: bool) -> Screen:
    name = _name(member)
    if not barred and changed:
        return page(say("{name} is back on the boards.", name=name))
    if not barred:
        return page(say("{name} was not barred.", name=name))
    if changed:
        state = say("{name} is now barred from this server's boards and posts.", name=name)
    else:
        state = say("{name} is already barred from this server's boards and posts.", name=name)
    note = say("A barred player can still play alone, and gets every win back if readmitted.")
    return page(f"{state} {note}", Row([Button(say("Readmit"), Readmit(member.id))]))


def log_page(lines: Sequence[Logged], number: int) -> Screen:
    return page(
        f"## {say('Admin log')}",
        "\n".join(map(_logged, lines[:PAGE])) or say("The log is empty."),
        *_paging(lines, number, LogPage),
    )


def _logged(line: Logged) -> str:
    # Translators: It fills {admin} in "{admin} barred {player}" and the like.
    admin = f"**{plain(line.admin)}**" if line.admin else say("An admin")
    deed = _DEEDS[line.deed].fill(admin=admin, player=_name(line.player))
    text = f"{deed}\n-# {moment(line.at, 'f')}"
    if win := line.result:
        # Translators: {occasion} reads like "Daily Puzzle · 3 Jan 2026".
        text += " · " + say_plural(
            "{n} point in {occasion}",
            "{n} points in {occasion}",
            win.points,
            occasion=occasion(win),
        )
    return text


def _name(member: Member) -> str:
    # Discord fills in a mention's name for the reader. The bot's mentions ping nobody.
    return f"**{plain(member.name)}**" if member.name else f"<@{member.id}>"


def _paging(rows: Sequence[object], number: int, to_page: Callable[[int], Action]) -> list[Block]:
    more = len(rows) > PAGE
    buttons = [
        Button(say("Previous"), to_page(number - 1), enabled=number > 0),
        Button(say("Next"), to_page(number + 1), enabled=more),
    ]
    return [Row(buttons)] if number or more else []
