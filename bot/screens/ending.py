"""A game that is over."""

from collections.abc import Sequence

from bot.actions.deals import NewGame
from bot.actions.races import PostChallenge
from bot.actions.replay import Replay
from bot.actions.review import OpenReview
from bot.actions.together import OpenSharedTable
from bot.model.kinds import DAILY
from bot.model.saved_game import SavedGame
from bot.render.words import duration
from bot.screens import status
from bot.screens.deals import HOME
from bot.screens.screen import Block, Button, Row, Screen, Style
from bot.screens.table_view import last_scene, table_view, with_news
from engine.game import Outcome
from engine.scoring import share_left


def ending(
    saved: SavedGame,
    notice: str,
    extra_blocks: Sequence[Block],
    figures: Sequence[tuple[str, str]] = (),
) -> Screen:
    """`extra_blocks` go below the picture, and `figures` into it beside the time and the moves."""
    again = Button(
        "New game", NewGame(saved.at), Style.PLAIN if saved.kind is DAILY else Style.MAIN
    )
    if saved.kind.anyone_moves:
        again = Button("New table", OpenSharedTable(saved.deal.variant), Style.MAIN)
    view = table_view(last_scene(saved, *figures), as_text=saved.settings.text_mode)
    return Screen(
        [
            *with_news(status.headline(saved), [_verdict(saved), notice], view),
            *extra_blocks,
            Row([again, Button("Review", OpenReview(saved.id)), HOME]),
            *sharing(saved),
        ],
        at=saved.at,
    )


def sharing(saved: SavedGame) -> list[Block]:
    """A replay is private, but a challenge shows the cards to others, and so may have to wait."""
    replay = Button("Replay", Replay(saved.id))
    if not saved.kind.counted:
        return [Row([replay])]
    row = Row(
        [replay, Button("Challenge", PostChallenge(saved.id), enabled=not saved.secret_until)]
    )
    if not saved.secret_until:
        return [row]
    return [
        row,
        f"-# Others are still playing these cards. Challenge opens <t:{saved.secret_until:.0f}:R>.",
    ]


def _verdict(saved: SavedGame) -> str:
    if saved.kind.anyone_moves:
        if saved.game.outcome is not Outcome.WON:
            return "This game is over."
        if not share_left(saved.game.tally):
            return f"**Finished with the solver's help** in {duration(saved.seconds)}."
        return f"🎉 **Won together** in {duration(saved.seconds)}!"
    if saved.game.outcome is Outcome.WON:
        return f"🎉 **You won** in {duration(saved.seconds)}!"
    if saved.has_stake or saved.just_ended:
        return "You resigned."
    return "This game was put away before your first move, so it does not count."
