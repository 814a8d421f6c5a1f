"""A finished game as an animation."""

from bot.actions.review import ShareReplay
from bot.model.saved_game import SavedGame
from bot.render.replay import draw_replay
from bot.render.scene import Scene
from bot.render.words import count
from bot.screens import status
from bot.screens.deals import play_button
from bot.screens.figures import effort
from bot.screens.names import plain
from bot.screens.screen import Button, Picture, Row, Screen, Style
from bot.screens.table_view import last_scene, scene_of
from bot.usecases.winners import Winner
from engine.explain.recap import recap_moves
from engine.game import Outcome
from engine.piles import Moves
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
    # Others may watch it.
    end = last_scene(saved, headline="Won!")
    return Picture(draw_replay([*scenes, end]), alt, "replay.gif")


def winners_replay(winner: Winner, animation: Picture) -> Screen:
    name, saved = winner
    heading = f"**Replay: {status.title(saved)}**\n🥇 **{plain(name)}** · {effort(saved.rank_key)}"
    return Screen([heading, animation])


def own_replay(saved: SavedGame, animation: Picture) -> Screen:
    return Screen(
        [
            f"**Replay: {status.title(saved)}**",
            animation,
            Row([Button("Share to channel", ShareReplay(saved.id), Style.MAIN)]),
            "-# Sharing shows the channel every card and move.",
        ]
    )


def shared_replay(saved: SavedGame, name: str, animation: Picture) -> Screen:
    variant, game = saved.deal.variant, saved.game
    shares = f"**{plain(name)}** shares a game of {variant.title}"
    if not saved.kind.from_the_deal:
        words = f"{shares}, played again as practice."
    elif game.tally.helped:
        words = f"{shares}, played with help."
    elif saved.kind.anyone_moves:
        words = f"{shares}, {'won' if game.outcome is Outcome.WON else 'played'} together."
    else:
        words = f"**{plain(name)}** {game.outcome} this game of {variant.title}."
    return Screen([words, animation, Row([play_button(variant.solitaire)])])
