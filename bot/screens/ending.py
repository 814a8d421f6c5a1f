"""A game that is over."""

from collections.abc import Sequence

from bot.render.words import duration
from bot.screens import status
from bot.screens.felt import felt, last_scene
from bot.screens.screen import Block, Button, Row, Screen, Style, action, at
from bot.store.saved import SavedGame
from engine.game import Outcome


def ending(
    saved: SavedGame,
    notice: str,
    spoils: Sequence[Block],
    figures: Sequence[tuple[str, str]] = (),
) -> Screen:
    """`spoils` go below the picture, and `figures` into it beside the time and the moves."""
    won = saved.game.outcome is Outcome.WON
    verdict = f"🎉 **You won** in {duration(saved.seconds)}!" if won else "You resigned."
    again = Button("New game", at(saved, "again"), Style.PLAIN if saved.seat.day else Style.MAIN)
    return Screen(
        [
            "\n".join(filter(None, [status.headline(saved), verdict, notice])),
            felt(last_scene(saved, *figures), as_text=saved.settings.text_mode),
            *spoils,
            Row([again, Button("Review", action("review", saved.id))]),
            sharing(saved),
        ]
    )


def sharing(saved: SavedGame) -> Row:
    replay = Button("Replay", action("replay", saved.id))
    challenge = Button("Challenge", action("challenge", saved.id))
    return Row([replay, challenge] if saved.seat.is_whole_game else [replay])
