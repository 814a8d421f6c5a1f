"""The table in words: the text mode, and the alt text of its picture."""

import textwrap
from itertools import zip_longest

from bot.render.layout import deals_left
from bot.render.scene import Scene
from bot.render.words import count, route
from engine.cards import Card, Cards, Suit
from engine.piles import DEAL, DRAW, WASTE, Area, Move, Pile, cell, column, foundation
from engine.taps import Tap

LINE = 32
ALT_LIMIT = 1024
_ROWS = 44
_MOVED, _TURNED, _HINTED = "*", "+", "!"
_KEY = {_MOVED: "moved", _TURNED: "turned", _HINTED: "hint"}


def table_text(scene: Scene) -> str:
    """A code block narrow enough for a phone."""
    lines = _rail(scene)
    if scene.victory:
        figures = (f"{value} {caption}" for value, caption in scene.victory.figures)
        lines += ["", f"★ {scene.victory.headline} ★", *figures]
    else:
        lines += ["", *_columns(scene)]
        lines += _key(scene, "".join(lines))
    return "```\n" + "\n".join(line.rstrip() for line in lines) + "\n```"


def alt_text(scene: Scene) -> str:
    """Every pile in turn. The fullest table of two decks is within Discord's limit."""
    if scene.victory:
        figures = ", ".join(f"{value} {caption}" for value, caption in scene.victory.figures)
        return f"A won game. {scene.victory.headline} {figures}".strip()[:ALT_LIMIT]
    opening = [f"{line}." for line in _summary(scene)]
    if scene.hint:
        opening.append(f"Hint: {_move(scene, scene.hint)}.")
    columns = (_describe(scene, slot) for slot in range(len(scene.table.columns)))
    return " ".join([*opening, *columns])


def _rail(scene: Scene) -> list[str]:
    table, shape = scene.table, scene.shape
    lines = _task(scene)
    if shape.builds:
        built = "".join(suit.symbol for suit in table.builds).ljust(shape.builds, "·")
        lines.append(f"Built {built}  {count(deals_left(scene), 'deal')} left")
    if table.foundations:
        tops = (_top(scene, foundation(suit)) or f"-{suit.symbol}" for suit in Suit)
        lines.append("Foundations " + " ".join(tops))
    if shape.draw:
        under = "".join(f"{card} " for card in table.waste[-shape.draw : -1])
        lines.append(f"Stock {table.stock}")
        lines.append(f"Waste {under}{_top(scene, WASTE) or '--'} {_arrow(scene.taps.get(WASTE))}")
    if table.cells:
        cells = [cell(slot) for slot in range(len(table.cells))]
        lines.append("Cells " + "".join(f"{c.label}{_arrow(scene.taps.get(c)):5}" for c in cells))
        lines.append("      " + "".join(f"{_top(scene, pile) or '--':6}" for pile in cells))
    return lines


def _task(scene: Scene) -> list[str]:
    task = scene.task
    return [f"{'Done' if task.done else 'Goal'}: {task.goal}", task.progress] if task else []


def _top(scene: Scene, pile: Pile) -> str:
    cards = scene.table.cards(pile)
    return f"{cards[-1]}{_mark(scene, pile, 0).strip()}" if cards else ""


def _columns(scene: Scene) -> list[str]:
    width = min(4, LINE // len(scene.table.columns))
    strips = []
    for slot, (down, up) in enumerate(scene.table.columns):
        pile = column(slot)
        faces = [
            _short(card, width) + _mark(scene, pile, len(up) - 1 - n) for n, card in enumerate(up)
        ]
        cards = ["##"] * down + faces
        strips.append([pile.label, _arrow(scene.taps.get(pile)), "─" * width, *(cards or ["··"])])
    rows = zip_longest(*(strip[:_ROWS] for strip in strips), fillvalue="")
    lines = ["".join(entry.ljust(width) for entry in row) for row in rows]
    # Padding a freak column all the way down would overflow the message.
    for strip in strips:
        if rest := " ".join(entry.strip() for entry in strip[_ROWS:]):
            lines += textwrap.wrap(f"Column {strip[0]} goes on: {rest}", LINE)
    return lines


def _short(card: Card, width: int) -> str:
    """A ten is `T` where there is no room for both digits and a mark."""
    return str(card) if width > 3 else card.code[0] + card.suit.symbol


def _mark(scene: Scene, pile: Pile, depth: int) -> str:
    """The sign after the card that lies `depth` from a pile's end."""
    if scene.hint and scene.hint.source == pile and depth < scene.hint.size:
        return _HINTED
    if depth < scene.moved.get(pile, 0):
        return _MOVED
    return _TURNED if pile in scene.turned and depth == len(scene.table.cards(pile)) - 1 else " "


def _arrow(tap: Tap | None) -> str:
    if not tap:
        return ""
    target = tap.move.target
    return ("~" if tap.sideways else "→") + (
        "F" if target.area is Area.FOUNDATION else target.label
    )


def _key(scene: Scene, drawn: str) -> list[str]:
    """What the signs in use mean, and the hint in words."""
    marks = "  ".join(f"{mark} {meaning}" for mark, meaning in _KEY.items() if mark in drawn)
    arrows = {"→": "a tap", "~": "gains nothing"}
    taps = "  ".join(f"{arrow} {meaning}" for arrow, meaning in arrows.items() if arrow in drawn)
    home = any(tap.move.target.area is Area.FOUNDATION for tap in scene.taps.values())
    hint = f"Hint: {_move(scene, scene.hint)}" if scene.hint else ""
    lines = [line for line in (taps, "F foundation" * home, marks, hint) if line]
    lines = [part for line in lines for part in textwrap.wrap(line, LINE)]
    return ["", *lines] if lines else []


def _move(scene: Scene, move: Move) -> str:
    if move in (DEAL, DRAW):
        return "deal" if move == DEAL else "draw"
    return f"{scene.table.lifted(move)[0]}, {route(move)}"


def _summary(scene: Scene) -> list[str]:
    table, shape = scene.table, scene.shape
    lines = _task(scene)
    if shape.builds:
        lines.append(f"{len(table.builds)} of {shape.builds} built")
    if shape.deal:
        lines.append(f"{count(deals_left(scene), 'deal')} left")
    if table.foundations:
        tops = tuple(card for suit in Suit for card in table.cards(foundation(suit))[-1:])
        lines.append(f"Foundations: {_listed(tops)}")
    if shape.draw:
        lines.append(f"Stock: {count(table.stock, 'card')}")
        lines.append(f"Waste: {_listed(table.waste[-shape.draw :])}{_goes(scene, WASTE)}")
    for pile in map(cell, range(len(table.cells))):
        lines.append(f"Cell {pile.label}: {_listed(table.cards(pile))}{_goes(scene, pile)}")
    return lines


def _describe(scene: Scene, slot: int) -> str:
    down, up = scene.table.columns[slot]
    hidden = f"{down} face down, " if down else ""
    if down and not up:
        return f"Column {slot + 1}: {down} face down."
    return f"Column {slot + 1}: {hidden}{_listed(up)}{_goes(scene, column(slot))}."


def _listed(cards: Cards) -> str:
    return " ".join(map(str, cards)) or "empty"


def _goes(scene: Scene, pile: Pile) -> str:
    tap = scene.taps.get(pile)
    return f", taps to {tap.move.target}" if tap else ""
