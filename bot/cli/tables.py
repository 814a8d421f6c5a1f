"""`spiderbot deal` and `spiderbot replay`: print a deal, or the position after some moves."""

import codecs
import json
import sys
from dataclasses import replace
from pathlib import Path

from bot.model.refusal import Refusal
from bot.model.solver_output import without_remarks
from bot.render.picture import draw_table
from bot.render.scene import Victory
from bot.render.text import table_text
from bot.render.words import move_count
from bot.screens.table_view import scene_of
from engine import game as games
from engine.controls.chains import play_chain
from engine.controls.entered import auto_turn
from engine.controls.taps import choices
from engine.game import Game, Outcome
from engine.games.catalog import Variant
from engine.notation import MOST_CHARACTERS, Step, Unreadable, read_chain
from engine.shuffle import shuffle


def deal(variant: Variant, number: int, as_json: bool, png: Path | None) -> None:
    game = _dealt(variant, number)
    table, buried, stock = game.position
    piles = zip(buried, table.columns, strict=True)
    layout: dict[str, object] = {
        "columns": [[c.code for c in down + up] for down, (_, up) in piles]
    }
    if stock:
        layout["stock"] = [card.code for card in stock]
    _show(game, f"{variant.title} · #{number}", layout if as_json else None, png)


def replay(variant: Variant, number: int, as_json: bool, png: Path | None, auto_move: bool) -> None:
    game, steps = _dealt(variant, number), _steps()
    if auto_move and (aces := auto_turn(game, 0)):
        game = game.after(aces)
    game, _, stop = play_chain(game, steps, 0, auto_move=auto_move, compound=False)
    if stop:
        raise Refusal(f"Move {stop.number}, `{steps[stop.number - 1]}`, is illegal. {stop.rule}")
    won, moves = game.outcome is Outcome.WON, game.tally.moves + game.tally.uncounted
    heading = f"{variant.title} · #{number} · {move_count(moves)} · {'won' if won else 'not won'}"
    _show(game, heading, {"won": won, "moves": moves} if as_json else None, png)


def _dealt(variant: Variant, number: int) -> Game:
    rules = variant.rules()
    return games.deal(rules, shuffle(rules.deck, number), at=0)


def _steps() -> list[Step]:
    typed = codecs.getreader("utf-8")(sys.stdin.buffer)
    try:
        return read_chain(without_remarks(typed.read(MOST_CHARACTERS + 1)))
    except UnicodeDecodeError as error:
        raise Refusal("The moves are not UTF-8 text. Save them as UTF-8.") from error
    except Unreadable as error:
        raise Refusal(str(error)) from error


def _show(game: Game, heading: str, as_json: dict[str, object] | None, png: Path | None) -> None:
    scene = replace(
        scene_of(game.rules, game.table, game.recap), taps=choices(game.rules, game.table).taps
    )
    if game.outcome:
        scene = replace(scene, victory=Victory("You won!", ((str(game.tally.moves), "moves"),)))
    if png:
        try:
            png.write_bytes(draw_table(scene))
        except OSError as error:
            raise Refusal(f"Cannot write {png}: {error.strerror}.") from error
    text = table_text(scene).replace("```", "").strip("\n")
    print(json.dumps(as_json) if as_json else f"{heading}\n{text}")
