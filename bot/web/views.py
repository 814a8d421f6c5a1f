"""A screen as the page takes it: see `static/protocol.js`. Its `Scene` holds no hidden card."""

from base64 import b64encode
from collections.abc import Sequence

from bot.model.saved_game import Stopwatch
from bot.render.scene import Scene
from bot.screens.races import Rival
from bot.screens.screen import Block, Button, Cards, Picture, Row, Select, Style
from bot.web.controls import role_of
from bot.web.markup import Json, read_markup
from engine.cards import RANKS, Card, write_cards
from engine.controls.taps import tried_by_taps
from engine.notation import write_pile
from engine.piles import HOME, STOCK, WASTE, Area, Move, foundation
from engine.puzzles.notation import FACE_DOWN
from engine.table import Table


def describe(parts: Sequence[Block], now: float) -> Json:
    above: list[Json] = []
    below: list[Json] = []
    table = None
    for part in parts:
        if isinstance(part, Cards):
            table = _table(part, now)
        elif described := _part(part):
            (below if table else above).append(described)
    return {"above": above, "table": table, "below": below}


def describe_rivals(rivals: Sequence[Rival]) -> Json:
    return {"kind": "rivals", "rivals": [rival._asdict() for rival in rivals]}


def _table(cards: Cards, now: float) -> Json:
    scene = cards.scene
    described = {
        "piles": _piles(scene, has_stock=cards.from_stock is not None),
        "runs": scene.runs,
        "moves": _moves(scene.table, cards.moves) if cards.play else None,
        "depth": cards.depth,
    }
    extras = {
        "fan": scene.shape.draw,
        "hint": scene.hint and _hint(scene.table, scene.hint),
        "time": cards.stopwatch and _time(cards.stopwatch, now),
        "moveIsTold": cards.move_is_told,
        "won": scene.victory is not None,
        "task": scene.task
        and {
            "goal": scene.task.goal,
            "progress": scene.task.progress,
            "done": scene.task.done,
            "marked": scene.task.marked and write_pile(scene.task.marked),
        },
    }
    return described | {name: value for name, value in extras.items() if value}


def _time(stopwatch: Stopwatch, now: float) -> Json:
    zero_at, least, most = stopwatch
    return {"seconds": round(now - zero_at, 1), "least": least, "most": most}


def _piles(scene: Scene, *, has_stock: bool) -> dict[str, str]:
    table, shape, piles = scene.table, scene.shape, {}
    for pile in table.piles():
        down = table.columns[pile.slot].down if pile.area is Area.COLUMN else 0
        codes = [FACE_DOWN] * down + [card.code for card in table.cards(pile)]
        piles[write_pile(pile)] = " ".join(codes)
    if has_stock or shape.deal or shape.draw:
        piles["stock"] = " ".join([FACE_DOWN] * table.stock)
    if shape.draw:
        piles[write_pile(WASTE)] = write_cards(table.waste)
    if not table.foundations:
        built = tuple(Card(rank, suit) for suit in table.builds for rank in RANKS)
        piles[write_pile(HOME)] = write_cards(built)
    return piles


def _moves(table: Table, moves: Sequence[Move]) -> list[str]:
    """Each is a pile, a number of cards, where taps send them, and where else they may go."""
    tapped = tried_by_taps(table, moves)
    places: dict[str, tuple[list[str], list[str]]] = {}
    for move in moves:
        taps, others = places.setdefault(f"{write_pile(move.source)} {move.size}", ([], []))
        (taps if move in tapped else others).append(_target(table, move))
    return [
        " ".join([lifted, *taps, "/", *others] if others else [lifted, *taps])
        for lifted, (taps, others) in places.items()
    ]


def _hint(table: Table, move: Move) -> Json:
    if move.source == STOCK:
        return {"source": "stock", "size": 1, "target": None}
    return {"source": write_pile(move.source), "size": move.size, "target": _target(table, move)}


def _target(table: Table, move: Move) -> str:
    goes_home = move.target == HOME
    return write_pile(foundation(table.lifted(move)[0].suit) if goes_home else move.target)


def _part(part: Block) -> Json | None:
    match part:
        case str():
            return {"kind": "text", "lines": read_markup(part, {})}
        case Row(buttons):
            return {"kind": "row", "buttons": [_button(button) for button in buttons]}
        case Select(placeholder, _, options, enabled):
            listed = [[label, value] for label, value, _ in options] if enabled else []
            return {"kind": "list", "label": placeholder, "options": listed}
        case Picture(data, alt):
            url = f"data:image/png;base64,{b64encode(data).decode()}"
            return {"kind": "picture", "url": url, "alt": alt}
    return None


def _button(button: Button) -> Json:
    extras = {
        "style": button.style is not Style.PLAIN and button.style.name.lower(),
        "disabled": not button.enabled,
        "role": role_of(button.action),
    }
    return {"label": button.label} | {name: value for name, value in extras.items() if value}
