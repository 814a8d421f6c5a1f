"""Builds the `Scene` for a table, and shows a scene as a picture or as text."""

from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.render.picture import draw_table
from bot.render.scene import Scene, Victory
from bot.render.text import alt_text, table_text
from bot.render.words import duration, plain_suits
from bot.screens.screen import Block, Picture
from engine.explain.recap import Recap
from engine.game import Outcome
from engine.language import Words, number, say, say_as, say_plural
from engine.rules import Rules
from engine.table import Table


def scene_of(rules: Rules, table: Table, recap: Recap | None = None) -> Scene:
    runs = tuple(rules.run_length(up) for _, up in table.columns)
    scene = Scene(table, rules.shape, runs)
    if recap is None:
        return scene
    return replace(scene, moved=dict(recap.moved), turned=frozenset(recap.turned))


def last_scene(saved: SavedGame, *figures: tuple[str, str], headline: Words = "") -> Scene:
    """Return the scene of a finished game: its last table or, if it was won, a celebration.

    A celebration shows the time, the moves, and then any `figures`, each a value and a caption.
    """
    game = saved.game
    scene = scene_of(game.rules, game.table)
    if game.outcome is not Outcome.WON:
        return scene
    # Translators: Under or after a won game's time: "4:07 time". One short word.
    time = (duration(saved.seconds), say_as("caption", "time"))
    # Translators: Under or after a won game's number of moves, and agreeing with it. One word.
    moves = (number(game.tally.moves), say_plural("move", "moves", game.tally.moves))
    # Translators: In large letters in the picture of a win. About 15 characters.
    headline = headline or say("You won!")
    return replace(scene, victory=Victory(str(headline), (time, moves, *figures)))


def points_figure(points: int) -> tuple[str, str]:
    """Return a win's points and their caption, as a figure for `last_scene`."""
    # Translators: Under or after a won game's number of points, and agreeing with it. One word.
    return number(points), say_plural("point", "points", points)


def table_view(scene: Scene, *, as_text: bool) -> Block:
    def text() -> str:
        return plain_suits(table_text(scene))

    return text() if as_text else Picture(draw_table(scene), alt_text(scene), as_text=text)
