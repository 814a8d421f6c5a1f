"""The table in words: the text mode, and the alt text of its picture."""

import textwrap

from bot.render.layout import deals_left
from bot.render.scene import Scene
from bot.render.words import count, route
from engine.cards import Cards, Suit
from engine.piles import DEAL, DRAW, WASTE, Area, Move, Pile, cell, column, foundation

LINE = 26
"""The characters that a code block shows on a phone 360 px wide."""
ALT_LIMIT = 1024
_GLUE = "\u00a0"
"""A space at which no line breaks, to keep an arrow beside its pile's last card."""
_MOVED, _TURNED, _HINTED = "*", "+", "!"
_STAR = "★"
KEY = (
    "`→` where a tap goes · `~` a tap that gains nothing · `×` cards in its stack · "
    f"`{_MOVED}` just moved · `{_TURNED}` just turned over · `{_HINTED}` the cards to move"
)


def table_text(scene: Scene) -> str:
    """A code block with a line for each pile, so that it fits a phone and can be read aloud."""
    lines = _rail(scene)
    if scene.victory:
        figures = (f"{value} {caption}" for value, caption in scene.victory.figures)
        lines += ["", f"★ {scene.victory.headline} ★", *figures]
    else:
        lines += ["", *(_column(scene, slot) for slot in range(len(scene.table.columns)))]
        lines += ["", _advice(scene, scene.hint)] if scene.hint else []
    wrapped = (textwrap.fill(line, LINE, subsequent_indent="    ") for line in lines)
    return "```\n" + "\n".join(wrapped).replace(_GLUE, " ") + "\n```"


def alt_text(scene: Scene) -> str:
    """Every pile in turn. The fullest table of two decks is within Discord's limit."""
    if scene.victory:
        figures = ", ".join(f"{value} {caption}" for value, caption in scene.victory.figures)
        return f"A won game. {scene.victory.headline} {figures}".strip()[:ALT_LIMIT]
    opening = [f"{line}." for line in _summary(scene)]
    if scene.hint:
        opening.append(f"{_advice(scene, scene.hint)}.")
    columns = (_describe(scene, slot) for slot in range(len(scene.table.columns)))
    return " ".join([*opening, *columns])


def _rail(scene: Scene) -> list[str]:
    table, shape = scene.table, scene.shape
    lines = _task(scene)
    if shape.builds:
        built = "".join(suit.symbol for suit in table.builds)
        lines.append(f"Built {len(table.builds)} of {shape.builds} {built}")
    if shape.deal:
        lines.append(f"{count(deals_left(scene), 'deal')} left")
    if table.foundations:
        tops = [card for suit in Suit for card in _last(scene, foundation(suit), 1)]
        lines.append(f"Foundations: {' '.join(tops) or 'empty'}")
    if shape.draw:
        lines.append(f"Stock: {count(table.stock, 'card')}")
        lines.append(_pile(scene, "Waste", WASTE, _last(scene, WASTE, shape.draw)))
    for pile in map(cell, range(len(table.cells))):
        lines.append(_pile(scene, f"Cell {pile.label}", pile, _last(scene, pile, 1)))
    return lines


def _task(scene: Scene) -> list[str]:
    task = scene.task
    return [f"{'Done' if task.done else 'Goal'}: {task.goal}", task.progress] if task else []


def _column(scene: Scene, slot: int) -> str:
    pile, (down, up) = column(slot), scene.table.columns[slot]
    face_down = f"{down} down{_star(scene, pile)}"
    hidden = [f"{face_down}," if up else face_down] if down else []
    name = pile.label.rjust(len(str(len(scene.table.columns))))
    return _pile(scene, name, pile, hidden + _last(scene, pile, len(up)))


def _star(scene: Scene, pile: Pile) -> str:
    return f" {_STAR}" if scene.task and scene.task.marked == pile else ""


def _pile(scene: Scene, name: str, pile: Pile, cards: list[str]) -> str:
    return f"{name}: {' '.join(cards) or 'empty'}{_GLUE}{_arrow(scene, pile)}".rstrip()


def _last(scene: Scene, pile: Pile, size: int) -> list[str]:
    """The last cards of a pile, each with its mark."""
    cards = scene.table.cards(pile)[-size:]
    return [f"{card}{_mark(scene, pile, len(cards) - n)}" for n, card in enumerate(cards, 1)]


def _mark(scene: Scene, pile: Pile, depth: int) -> str:
    """The sign after the card that lies `depth` from a pile's end."""
    if scene.hint and scene.hint.source == pile and depth < scene.hint.size:
        return _HINTED
    if depth < scene.moved.get(pile, 0):
        return _MOVED
    return _TURNED if pile in scene.turned and depth == len(scene.table.cards(pile)) - 1 else ""


def _arrow(scene: Scene, pile: Pile) -> str:
    tap, stack = scene.taps.get(pile), scene.stack(pile)
    if not tap:
        return ""
    target = tap.move.target
    name = "home" if target.area is Area.FOUNDATION else target.label
    return ("~" if tap.sideways else "→") + name + (f"×{stack}" if stack else "")


def _advice(scene: Scene, move: Move) -> str:
    return f"{'Next' if scene.task else 'Hint'}: {_move(scene, move)}"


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
    face_down = f"{down} face down{_star(scene, column(slot))}"
    hidden = f"{face_down}, " if down else ""
    if down and not up:
        return f"Column {slot + 1}: {face_down}."
    return f"Column {slot + 1}: {hidden}{_listed(up)}{_goes(scene, column(slot))}."


def _listed(cards: Cards) -> str:
    return " ".join(map(str, cards)) or "empty"


def _goes(scene: Scene, pile: Pile) -> str:
    tap, stack = scene.taps.get(pile), scene.stack(pile)
    return f", taps {f'{stack} ' if stack else ''}to {tap.move.target}" if tap else ""
