"""Scenes of whole games, and a plain way of drawing them that the real one is checked against."""

import io
import random
from collections.abc import Iterator

import numpy as np
from PIL import Image

from bot.render.layout import lay_out
from bot.render.palette import COLOURS, OPAQUE
from bot.render.picture import compose
from bot.render.scene import Scene
from bot.render.sheet import Patch
from engine.controls.taps import choices
from engine.games.catalog import Variant
from engine.piles import DEAL, DRAW, Area, IllegalMove, Move, Pile, foundation
from engine.table import Table

_rgb_sprites: dict[int, tuple[Patch, Image.Image]] = {}


def draw_baseline(scene: Scene) -> bytes:
    """The stamps of `draw_table`, each converted to RGB once and pasted by Pillow."""
    sheet = compose(scene, lay_out(scene))
    image = Image.new("RGB", (sheet.width, sheet.height), sheet.ground)
    for x, y, patch in sheet.stamps:
        art = _rgb_sprite(patch)
        image.paste(art, (x, y), art if art.mode == "RGBA" else None)
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _rgb_sprite(patch: Patch) -> Image.Image:
    # Keeping the patch keeps its id from being used again.
    if id(patch) not in _rgb_sprites:
        if patch.itemsize == 1:
            channels = COLOURS[patch]
        else:
            alpha = (patch >> 16) * 255 // OPAQUE
            channels = np.dstack([COLOURS[patch >> 8 & 255], alpha.astype(np.uint8)])
        _rgb_sprites[id(patch)] = patch, Image.fromarray(channels)
    return _rgb_sprites[id(patch)][1]


def play(variant: Variant, number: int) -> Iterator[Scene]:
    """The scenes of a game of random taps, which deals or draws when no tap gains anything."""
    rules, position, chance = (
        variant.rules(relaxed=True),
        variant.deal(number),
        random.Random(number),
    )
    moved: dict[Pile, int] = {}
    turned: frozenset[Pile] = frozenset()
    while True:
        table = position.table
        taps = choices(rules, table).taps
        runs = tuple(rules.run_length(up) for _, up in table.columns)
        yield Scene(table, rules.shape, runs, taps, moved, turned)
        moves = [tap.move for tap in taps.values() if not tap.sideways]
        if not moves and (table.stock or table.waste):
            moves = [DEAL if rules.shape.deal else DRAW]
        move = chance.choice(moves or [tap.move for tap in taps.values()] or [DEAL])
        try:
            position = rules.play(position, move)
        except IllegalMove:
            return
        moved = _arrivals(table, move)
        turned = frozenset([move.source] if table.uncovers(move) else [])


def _arrivals(table: Table, move: Move) -> dict[Pile, int]:
    if move == DEAL:
        return dict.fromkeys(table.piles(), 1)
    if move.target.area is Area.FOUNDATION:
        return {foundation(table.lifted(move)[0].suit): 1}
    return {move.target: move.size}
