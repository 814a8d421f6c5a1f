"""The credits of a shared table, and the pages for starting a shared table or a race."""

from collections.abc import Callable, Sequence

from bot.actions.action import Action
from bot.actions.races import OpenSharedTable, StartRace
from bot.model.races import USUAL_MINUTES
from bot.model.saved_game import Mover, SavedGame
from bot.render.words import listed, move_count
from bot.screens.deals import difficulty_label
from bot.screens.names import Names, plain
from bot.screens.screen import Block, Button, Row, Screen, Style, page
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES, Variant
from engine.language import say, say_plural

MOST_CREDIT = 2400
"""The characters allowed for the list of players. A text table needs the rest of the 4,000."""


def race_choices() -> Screen:
    heading = say("Start a race")
    about = say_plural(
        "The race is posted in this channel, and stays open for {n} minute. "
        "Everyone who joins plays the same cards in private.",
        "The race is posted in this channel, and stays open for {n} minutes. "
        "Everyone who joins plays the same cards in private.",
        USUAL_MINUTES,
    )
    return page(
        f"## {heading}\n{about}",
        *_difficulties(StartRace),
        "-# " + say("`/spider race` can also set the time, or name one opponent for a duel."),
    )


def table_choices() -> Screen:
    heading = say("Open a shared table")
    about = say(
        "The table is posted in this channel, and anyone here may make the next move. "
        "It earns no points."
    )
    return page(f"## {heading}\n{about}", *_difficulties(OpenSharedTable))


def moved_table(link: str | None) -> Screen:
    if link:
        return Screen([say("This table has been posted again: {link}", link=link)])
    return Screen([say("This table has moved.")])


def last_move(movers: Sequence[Mover], names: Names) -> str:
    if not movers:
        return say("Anyone here may move.")
    latest = max(movers, key=lambda mover: mover.latest)
    # Translators: {name} may be "Someone", and cannot be declined.
    return say("Last move by **{name}**. Anyone here may move.", name=_name(latest, names))


def credits(saved: SavedGame, movers: Sequence[Mover], names: Names) -> list[Block]:
    lines = [
        _ended_by(saved, _name(mover, names)) for mover in movers if mover.latest == saved.revision
    ]
    if players := [mover for mover in movers if mover.moves]:
        lines.append(_played_by(players, names))
    return ["\n".join(lines)] if lines else []


def _ended_by(saved: SavedGame, name: str) -> str:
    if saved.game.outcome is Outcome.WON:
        return say("**{name}** made the last move.", name=name)
    return say("**{name}** ended the game.", name=name)


def _played_by(players: Sequence[Mover], names: Names) -> str:
    """Write the sentence that lists who moved. Those who do not fit are only counted."""
    credited: list[str] = []
    for mover in players:
        if sum(map(len, credited)) > MOST_CREDIT:
            return say_plural(
                "Played by {names}, and {n} more.",
                "Played by {names}, and {n} more.",
                len(players) - len(credited),
                names=", ".join(credited),
            )
        credited.append(f"**{_name(mover, names)}** ({move_count(mover.moves)})")
    return say("Played by {names}.", names=listed(credited))


def _difficulties(action: Callable[[Variant], Action]) -> list[Block]:
    blocks: list[Block] = []
    for solitaire in SOLITAIRES.values():
        buttons = [
            Button(difficulty_label(variant) or solitaire.title, action(variant), Style.MAIN)
            for variant in solitaire.variants
        ]
        blocks += [f"**{solitaire.title}**", Row(buttons)]
    return blocks


def _name(mover: Mover, names: Names) -> str:
    return plain(names.note(mover.player, mover.name)) if mover.name else say("Someone")
