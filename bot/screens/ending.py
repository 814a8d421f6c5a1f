"""A game that is over."""

from collections.abc import Sequence

from bot.actions.challenges import PostChallenge
from bot.actions.deals import NewGame
from bot.actions.replay import Replay
from bot.actions.review import OpenReview
from bot.model.kinds import DAILY
from bot.model.saved_game import SavedGame
from bot.render.words import duration
from bot.screens import status
from bot.screens.deals import HOME
from bot.screens.screen import Block, Button, Row, Screen, Style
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
    again = Button(
        "New game", NewGame(saved.at), Style.PLAIN if saved.kind is DAILY else Style.MAIN
    )
    return Screen(
        [
            "\n".join(filter(None, [status.headline(saved), verdict, notice])),
            table_view(last_scene(saved, *figures), as_text=saved.settings.text_mode),
            *extra_blocks,
            Row([again, Button("Review", OpenReview(saved.id)), HOME]),
            sharing(saved),
        ],
        at=saved.at,
    )


def sharing(saved: SavedGame) -> Row:
    replay = Button("Replay", Replay(saved.id))
    challenge = Button("Challenge", PostChallenge(saved.id))
    return Row([replay, challenge] if saved.kind.counted else [replay])
