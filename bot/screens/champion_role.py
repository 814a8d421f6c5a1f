"""The admin's pages for the champion's role."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.actions.admin import (
    ChampionRolePage,
    ConfirmChampionRole,
    RetryChampionRole,
    StopChampionRole,
)
from bot.render.words import listed
from bot.screens.name_lists import some_of
from bot.screens.names import plain
from bot.screens.screen import Button, Row, Screen, Style, page
from bot.screens.status import small, warning
from engine.language import Phrase, say, say_plural

MOST_LISTED = 10

_ROLE = Phrase(
    "Last month's champion can hold a role of your choice. I move it each month, and after a void "
    "or a bar."
)
# Translators: The role should give no permission and open no channel.
_TO_CHOOSE = Phrase("Choose the role with `/solitaire-admin champion`. Use one that opens nothing.")


class Champion(NamedTuple):
    name: str
    has_role: bool
    obstacle: Phrase | None
    """Why Discord refused to give this champion the role, or None if it has not refused."""


class Leftover(NamedTuple):
    """A role that the bot has yet to remove from an earlier champion."""

    role: str
    obstacle: Phrase | None


class ChosenRole(NamedTuple):
    name: str | None
    """The role's name, or None if the role has been deleted."""
    trouble: Phrase | None
    """Why the bot does not try to give the role to anyone, or None if nothing stops it."""
    champions: Sequence[Champion]
    hidden_channels: Sequence[int]
    caveat: Phrase | None


def role_page(chosen: ChosenRole | None, leftovers: Sequence[Leftover]) -> Screen:
    lines = _chosen_lines(chosen) if chosen else [f"{say('No role is chosen.')} {_ROLE}"]
    lines += [_leftover_line(each) for each in list(dict.fromkeys(leftovers))[:3]]
    notes, buttons = [str(_TO_CHOOSE)], []
    champions = chosen.champions if chosen else []
    obstacles = [each.obstacle for each in champions if not each.has_role]
    obstacles += [each.obstacle for each in leftovers]
    if any(obstacles):
        buttons.append(Button(say("Try again"), RetryChampionRole(), Style.MAIN))
    elif obstacles:
        buttons.append(Button(say("Check again"), ChampionRolePage(), Style.MAIN))
    if chosen:
        buttons.append(Button(say("Turn off"), StopChampionRole(), Style.DANGER))
        if chosen.hidden_channels:
            notes.append(_cannot_see(chosen.hidden_channels))
        if chosen.caveat and not any(each.has_role or each.obstacle for each in champions):
            notes.append(str(chosen.caveat))
    rows = [Row(buttons)] if buttons else []
    return page(_heading(), "\n".join(lines), small(notes), *rows)


def ask_about_hidden_channels(role: int, name: str, channels: Sequence[int]) -> Screen:
    advice = say(
        "Before you choose **{role}**, make sure that it has no power to moderate there. "
        "A role that you have just made has none.",
        role=plain(name),
    )
    buttons = [
        Button(say("Use this role"), ConfirmChampionRole(role), Style.MAIN),
        Button(say("Back"), ChampionRolePage()),
    ]
    return page(_heading(), f"{warning(_cannot_see(channels))}\n{advice}", Row(buttons))


def _heading() -> str:
    return "## " + say("Champion's role")


def _chosen_lines(chosen: ChosenRole) -> list[str]:
    lines = []
    if chosen.name:
        lines.append(say("The champion's role is **{role}**.", role=plain(chosen.name)))
    if chosen.trouble:
        return [*lines, warning(str(chosen.trouble))]
    if not chosen.champions:
        nobody = say(
            "Nobody has the role this month: last month had no champion, "
            "or one who keeps their name out."
        )
        return [*lines, nobody]
    if given := [each.name for each in chosen.champions if each.has_role]:
        # Translators: {names} reads like "Ann, Bob and 3 others", and cannot be declined. A colon
        # before it may help.
        lines.append(say("I have given the role to {names}.", names=_names(given)))
    waiting: dict[str, list[str]] = {}
    for each in chosen.champions:
        if not each.has_role:
            waiting.setdefault(str(each.obstacle or ""), []).append(each.name)
    for why, names in waiting.items():
        if why:
            # Translators: {names} reads like "Ann, Bob and 3 others", and cannot be declined. A
            # colon before it may help.
            refused = say("I could not give the role to {names}.", names=_names(names))
            lines.append(warning(f"{refused} {why}"))
        else:
            # Translators: {names} reads like "Ann, Bob and 3 others", and cannot be declined. A
            # colon before it may help.
            lines.append(say("I have yet to give the role to {names}.", names=_names(names)))
    return lines


def _leftover_line(leftover: Leftover) -> str:
    """Write the line about a role that is yet to be removed from an earlier champion.

    It names nobody, since that player may have erased their data or hidden their name.
    """
    role = plain(leftover.role)
    if not leftover.obstacle:
        return say("I have yet to take **{role}** back from an earlier holder.", role=role)
    stuck = say("I could not take **{role}** back from an earlier holder.", role=role)
    return warning(f"{stuck} {leftover.obstacle} {say('You can also remove the role by hand.')}")


def _cannot_see(channels: Sequence[int]) -> str:
    written = [f"<#{channel}>" for channel in channels[:MOST_LISTED]]
    if rest := len(channels) - len(written):
        # Translators: The end of the list in "I cannot see {channels}".
        written.append(say_plural("{n} other channel", "{n} other channels", rest))
    return say(
        "I cannot see {channels}, so I cannot tell what a role may do there.",
        channels=listed(written),
    )


def _names(names: Sequence[str]) -> str:
    return some_of([f"**{plain(name)}**" for name in names[:MOST_LISTED]], len(names))
