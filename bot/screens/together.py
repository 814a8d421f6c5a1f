"""Who has moved at a shared table, and the pages that start one or a race."""

from collections.abc import Callable, Sequence

from bot.actions.action import Action
from bot.actions.races import OpenSharedTable, StartRace
from bot.model.races import USUAL_MINUTES
from bot.model.saved_game import Mover, SavedGame
from bot.render.words import count
from bot.screens.names import plain
from bot.screens.screen import Block, Button, Row, Screen, Style, page
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES, Variant

MOST_CREDIT = 2400
"""Characters. A message has 4,000, and a table in text takes its share."""


def race_choices() -> Screen:
    return page(
        "## Start a race\n"
        f"It is posted in this channel, and stays open for {USUAL_MINUTES} minutes. "
        "Everyone who joins plays the same cards in private.",
        *_difficulties(StartRace),
        "-# `/spider race` can also set the time, or name one opponent for a duel.",
    )


def table_choices() -> Screen:
    return page(
        "## Open a shared table\n"
        "It is posted in this channel, and anyone here may make the next move. It earns no points.",
        *_difficulties(OpenSharedTable),
    )


def moved_table(link: str | None) -> Screen:
    return Screen(
        [f"This table has been posted again: {link}" if link else "This table has moved."]
    )


def last_move(movers: Sequence[Mover]) -> str:
    if not movers:
        return "Anyone here may move."
    latest = max(movers, key=lambda mover: mover.latest)
    return f"Last move by **{plain(latest.name)}**. Anyone here may move."


def credits(saved: SavedGame, movers: Sequence[Mover]) -> list[Block]:
    """Everyone who moved, as far as a message has room."""
    players = [mover for mover in movers if mover.moves]
    names: list[str] = []
    for mover in players:
        if sum(map(len, names)) > MOST_CREDIT:
            names.append(f"and {len(players) - len(names):,} more")
            break
        names.append(f"**{plain(mover.name)}** ({count(mover.moves, 'move')})")
    last = [mover for mover in movers if mover.latest == saved.revision]
    deed = "made the last move" if saved.game.outcome is Outcome.WON else "ended it"
    lines = [
        *(f"**{plain(mover.name)}** {deed}." for mover in last),
        *([f"Played by {', '.join(names)}."] if names else []),
    ]
    return ["\n".join(lines)] if lines else []


def _difficulties(action: Callable[[Variant], Action]) -> list[Block]:
    blocks: list[Block] = []
    for solitaire in SOLITAIRES.values():
        buttons = [
            Button(variant.label.capitalize() or solitaire.title, action(variant), Style.MAIN)
            for variant in solitaire.variants
        ]
        blocks += [f"**{solitaire.title}**", Row(buttons)]
    return blocks
