"""The screens that replay a finished game."""

from functools import partial

from bot.actions.review import OpenReview, ShareReplay
from bot.model.saved_game import SavedGame
from bot.render.replay import draw_replay
from bot.render.scene import Scene
from bot.screens import status
from bot.screens.deals import play_button
from bot.screens.figures import effort
from bot.screens.names import plain
from bot.screens.screen import Button, Picture, Row, Screen, Study, Style, Wording
from bot.screens.steps import game_steps, step_positions
from bot.screens.table_view import last_scene, scene_of
from bot.usecases.winners import Winner
from engine.explain.line_of_play import LineOfPlay, one_press_each
from engine.explain.recap import recap_moves
from engine.game import Outcome
from engine.language import say, say_plural
from engine.piles import Moves
from engine.turns import Act, Turn

MOST_SCENES = 1000


def animate(saved: SavedGame, moves: Moves) -> Picture:
    """Draw a game as an animated GIF. This takes about a second, so run it on a worker."""
    rules, position = saved.game.rules, saved.game.start
    stride = len(moves) // MOST_SCENES + 1
    scenes: list[Scene] = [scene_of(rules, position.table)]
    for number, move in enumerate(moves, 1):
        before, position = position, rules.play(position, move)
        if number % stride == 0:
            recap = recap_moves(Turn(Act.MOVE, 0, (move,)), [before.table, position.table])
            scenes.append(scene_of(rules, position.table, recap))
    alt = say_plural(
        "An animation of a game of {game}, {n} move long.",
        "An animation of a game of {game}, {n} moves long.",
        len(moves),
        game=saved.deal.variant.title,
    )
    # Others may watch the replay, so it does not say "You won!".
    end = last_scene(saved, headline=say("Won!"))
    return Picture(draw_replay([*scenes, end]), alt, "replay.gif")


def winners_replay(winner: Winner, played: LineOfPlay) -> Screen:
    name, saved = winner
    whose = f"🥇 **{plain(name)}** · {effort(saved.rank_key)}"
    return Screen([_replay(saved, played)._replace(news=whose)])


def own_replay(saved: SavedGame, played: LineOfPlay) -> Screen:
    share = Button(say("Share to channel"), ShareReplay(saved.id), Style.MAIN)
    warning = "-# " + say("Sharing shows the channel every card and move.")
    return Screen(
        [
            _replay(saved, played),
            Row([share, Button(say("Review"), OpenReview(saved.id))]),
            Wording(chat=warning, browser=""),
        ]
    )


def shared_replay(saved: SavedGame, name: str, animation: Picture) -> Screen:
    play = play_button(saved.deal.variant.solitaire)
    return Screen([_introduction(saved, name), animation, Row([play])])


def _replay(saved: SavedGame, played: LineOfPlay) -> Study:
    # A replay shows every single move, or Finish would end the game in one jump.
    played = played._replace(presses=one_press_each(played.moves))
    return Study(
        say("**Replay: {game}**", game=status.title(saved)),
        partial(game_steps, saved, played, step_positions(played)),
        0,
        lambda: [animate(saved, played.moves)],
        is_replay=True,
    )


def _introduction(saved: SavedGame, name: str) -> str:
    facts = {"name": plain(name), "game": saved.deal.variant.title}
    won = saved.game.outcome is Outcome.WON
    if not saved.kind.from_the_deal:
        return say("**{name}** shares a game of {game}, played again as practice.", **facts)
    if saved.game.tally.helped:
        return say("**{name}** shares a game of {game}, played with help.", **facts)
    if saved.kind.anyone_moves and won:
        return say("**{name}** shares a game of {game}, won together.", **facts)
    if saved.kind.anyone_moves:
        return say("**{name}** shares a game of {game}, played together.", **facts)
    if won:
        return say("**{name}** won this game of {game}.", **facts)
    return say("**{name}** resigned this game of {game}.", **facts)
