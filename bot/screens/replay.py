"""A finished game as an animation."""

from bot.actions.replay import ShareReplay
from bot.model.saved_game import SavedGame
from bot.render.replay import draw_replay
from bot.render.scene import Scene
from bot.render.words import count
from bot.screens import status
from bot.screens.deals import play_button
from bot.screens.names import plain
from bot.screens.screen import Button, Picture, Row, Screen, Style
from bot.screens.table_view import last_scene, scene_of
from engine.game import Outcome
from engine.piles import Moves
from engine.recap import recap_moves
from engine.turns import Act, Turn

MOST_SCENES = 1000


def animate(saved: SavedGame, moves: Moves) -> Picture:
    """This takes a second or so, and belongs on a worker."""
    rules, position = saved.game.rules, saved.game.start
    stride = len(moves) // MOST_SCENES + 1
    scenes: list[Scene] = [scene_of(rules, position.table)]
    for number, move in enumerate(moves, 1):
        before, position = position, rules.play(position, move)
        if number % stride == 0:
            recap = recap_moves(Turn(Act.MOVE, 0, (move,)), [before.table, position.table])
            scenes.append(scene_of(rules, position.table, recap))
    alt = f"An animation of a game of {saved.deal.variant.title}, {count(len(moves), 'move')} long."
    return Picture(draw_replay([*scenes, last_scene(saved)]), alt, "replay.gif")


def own_replay(saved: SavedGame, animation: Picture) -> Screen:
    until = saved.secret_until
    return Screen(
        [
            f"**Replay: {status.title(saved)}**",
            animation,
            Row([Button("Share to channel", ShareReplay(saved.id), Style.MAIN, not until)]),
            f"-# Others are still playing these cards. You can share this <t:{until:.0f}:R>."
            if until
            else "-# Sharing shows the channel every card and move.",
        ]
    )


def shared_replay(saved: SavedGame, name: str, animation: Picture, caption: str | None) -> Screen:
    """`caption` stands in for "won" where the bot does not vouch for the win."""
    variant, outcome = saved.deal.variant, saved.game.outcome
    words = f"**{plain(name)}** {outcome} this game of {variant.title}."
    if caption:
        words = f"**{plain(name)}** shares a game of {variant.title}, {caption}."
    elif saved.kind.anyone_moves:
        how = "won together" if outcome is Outcome.WON else "played together"
        words = f"**{plain(name)}** shares a game of {variant.title}, {how}."
    return Screen(
        [
            words,
            animation,
            Row([play_button(variant.solitaire)]),
        ]
    )
