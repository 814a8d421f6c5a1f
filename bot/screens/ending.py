"""A game that is over."""

from collections.abc import Sequence

from bot.model.saved_game import SavedGame
from bot.render.words import duration
from bot.screens import status
from bot.screens.screen import Block, Button, Row, Screen, Style, action, at
from bot.screens.table_view import last_scene, table_view
from engine.game import Outcome


def ending(
    saved: SavedGame,
    notice: str,
    extra_blocks: Sequence[Block],
    figures: Sequence[tuple[str, str]] = (),
) -> Screen:
    """`extra_blocks` go below the picture, and `figures` into it beside the time and the moves."""
    won = saved.game.outcome is Outcome.WON
    verdict = f"🎉 **You won** in {duration(saved.seconds)}!" if won else "You resigned."
    again = Button("New game", at(saved, "again"), Style.PLAIN if saved.seat.day else Style.MAIN)
    return Screen(
        [
            "\n".join(filter(None, [status.headline(saved), verdict, notice])),
            table_view(last_scene(saved, *figures), as_text=saved.settings.text_mode),
            *extra_blocks,
            Row([again, Button("Review", action("review", saved.id))]),
            sharing(saved),
        ]
    )


def sharing(saved: SavedGame) -> Row:
    replay = Button("Replay", action("replay", saved.id))
    challenge = Button("Challenge", action("challenge", saved.id))
    return Row([replay, challenge] if saved.seat.is_whole_game else [replay])
