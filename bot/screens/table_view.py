"""A table as part of a message: a picture with alt text, or text for those who prefer it."""

from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.render.picture import draw_table
from bot.render.scene import Scene, Victory
from bot.render.text import alt_text, table_text
from bot.render.words import duration, plain_suits
from bot.screens.screen import Block, Picture
from engine.game import Outcome
from engine.recap import Recap
from engine.rules import Rules
from engine.table import Table


def scene_of(rules: Rules, table: Table, recap: Recap | None = None) -> Scene:
    runs = tuple(rules.run_length(up) for _, up in table.columns)
    scene = Scene(table, rules.shape, runs)
    if recap is None:
        return scene
    return replace(scene, moved=dict(recap.moved), turned=frozenset(recap.turned))


def last_scene(saved: SavedGame, *figures: tuple[str, str]) -> Scene:
    """How a finished game stands: its last table, or its victory with any further figures."""
    game = saved.game
    scene = scene_of(game.rules, game.table)
    if game.outcome is not Outcome.WON:
        return scene
    score = game.rules.score(game.table)
    figures = (
        (duration(saved.seconds), "time"),
        (f"{game.tally.moves:,}", "moves"),
        *([(f"{score:,}", "score")] if score else []),
        *figures,
    )
    return replace(scene, victory=Victory("You won!", figures))


def table_view(scene: Scene, *, as_text: bool) -> Block:
    def text() -> str:
        return plain_suits(table_text(scene))

    return text() if as_text else Picture(draw_table(scene), alt_text(scene), as_text=text)
