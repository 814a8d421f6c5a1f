"""The table in words: the text mode, and the alt text of its picture."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from bot.render.layout import deals_left
from bot.render.scene import Scene, Victory
from bot.render.words import pile_line, route
from engine.cards import Card, Cards, Suit
from engine.language import Phrase, say, say_as, say_plural
from engine.piles import DEAL, DRAW, WASTE, Area, Move, Pile, cell, column, foundation

LINE = 26
"""How many characters fit on a line of a code block, on a phone 360 px wide."""
ALT_LIMIT = 1024
_GLUE = "\u00a0"
"""A no-break space, which keeps an arrow on the same line as its pile's last card."""
_MOVED, _TURNED, _HINTED = "*", "+", "!"
_STAR = "★"
KEY = Phrase(
    "`→` where a tap goes · `~` a tap that gains nothing · `×` cards in its stack · "
    "`{moved}` just moved · `{turned}` just turned over · `{hinted}` the cards to move",
    moved=_MOVED,
    turned=_TURNED,
    hinted=_HINTED,
)


def table_text(scene: Scene) -> str:
    """Write the table as a code block with a line for each pile, for phones and screen readers."""
    lines = _rail(scene)
    if scene.victory:
        lines += ["", f"★ {scene.victory.headline} ★", *_figures(scene.victory)]
    else:
        lines += ["", *(_column(scene, slot) for slot in range(len(scene.table.columns)))]
        lines += ["", _hint_line(scene, scene.hint)] if scene.hint else []
    wrapped = (textwrap.fill(line, LINE, subsequent_indent="    ") for line in lines)
    return "```\n" + "\n".join(wrapped).replace(_GLUE, " ") + "\n```"


def alt_text(scene: Scene) -> str:
    """Describe every pile, as a picture's alt text.

    If the text would pass Discord's limit, it leaves out where taps go.
    """
    if scene.victory:
        figures = ", ".join(_figures(scene.victory))
        return f"{say('A won game.')} {scene.victory.headline} {figures}".strip()[:ALT_LIMIT]
    lines = _describe_rail(scene)
    if scene.hint:
        lines.append(_hint_line(scene, scene.hint))
    lines += (_describe_column(scene, slot) for slot in range(len(scene.table.columns)))
    text = " ".join(f"{line}." for line in lines)
    if len(text) > ALT_LIMIT and scene.taps:
        return alt_text(replace(scene, taps={}))
    return text[:ALT_LIMIT]


def _figures(victory: Victory) -> list[str]:
    return [f"{figure} {caption}" for figure, caption in victory.figures]


def _rail(scene: Scene) -> list[str]:
    table, shape = scene.table, scene.shape
    lines = _task(scene)
    if shape.builds:
        built = say("Built {built} of {builds}", built=len(table.builds), builds=shape.builds)
        lines.append(f"{built} {''.join(suit.symbol for suit in table.builds)}")
    if shape.deal:
        lines.append(_deals(scene))
    if table.foundations:
        tops = [card for suit in Suit for card in _last(scene, foundation(suit), 1)]
        lines.append(say("Foundations: {cards}", cards=_listed(tops)))
    if shape.draw:
        lines.append(_stock(scene))
        lines.append(pile_line(WASTE, _with_arrow(scene, WASTE, _last(scene, WASTE, shape.draw))))
    for pile in map(cell, range(len(table.cells))):
        lines.append(pile_line(pile, _with_arrow(scene, pile, _last(scene, pile, 1))))
    return lines


def _task(scene: Scene) -> list[str]:
    task = scene.task
    if not task:
        return []
    goal = say("Done: {goal}", goal=task.goal) if task.done else say("Goal: {goal}", goal=task.goal)
    return [f"{goal} ({task.progress})"] if task.done else [goal, task.progress]


def _deals(scene: Scene) -> str:
    deals = deals_left(scene)
    return say_plural("{n} deal left", "{n} deals left", deals) if deals else say("No deals left")


def _stock(scene: Scene) -> str:
    return say_plural("Stock: {n} card", "Stock: {n} cards", scene.table.stock)


def _column(scene: Scene, slot: int) -> str:
    pile, (down, up) = column(slot), scene.table.columns[slot]
    cards = _last(scene, pile, len(up))
    if down:
        # Translators: A column's face-down cards, in a text table 26 letters wide. Keep it short.
        hidden = say_plural("{n} down", "{n} down", down) + _star(scene, pile)
        cards.insert(0, f"{hidden}," if up else hidden)
    name = pile.label.rjust(len(str(len(scene.table.columns))))
    return f"{name}: {_with_arrow(scene, pile, cards)}"


def _star(scene: Scene, pile: Pile) -> str:
    return f" {_STAR}" if scene.task and scene.task.marked == pile else ""


def _with_arrow(scene: Scene, pile: Pile, cards: list[str]) -> str:
    return f"{_listed(cards)}{_GLUE}{_arrow(scene, pile)}".rstrip()


def _last(scene: Scene, pile: Pile, size: int) -> list[str]:
    """Write a pile's last `size` cards, each followed by its mark if it has one."""
    cards = scene.table.cards(pile)[-size:]
    return [f"{card}{_mark(scene, pile, len(cards) - n)}" for n, card in enumerate(cards, 1)]


def _mark(scene: Scene, pile: Pile, depth: int) -> str:
    """Return the sign for a hinted, moved or turned card. A pile's last card has `depth` 0."""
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
    # Translators: After an arrow in a text table: to the foundation. One short word.
    name = say_as("foundation", "home") if target.area is Area.FOUNDATION else target.label
    return ("~" if tap.sideways else "→") + name + (f"×{stack}" if stack else "")


def _hint_line(scene: Scene, move: Move) -> str:
    words = _move(scene, move)
    return say("Next: {move}", move=words) if scene.task else say("Hint: {move}", move=words)


def _move(scene: Scene, move: Move) -> str:
    if move == DEAL:
        return say_as("the move to make", "deal")
    if move == DRAW:
        return say_as("the move to make", "draw")
    return f"{scene.table.lifted(move)[0]}, {route(move)}"


def _describe_rail(scene: Scene) -> list[str]:
    table, shape = scene.table, scene.shape
    lines = _task(scene)
    if shape.builds:
        lines.append(say("{built} of {builds} built", built=len(table.builds), builds=shape.builds))
    if shape.deal:
        lines.append(_deals(scene))
    if table.foundations:
        tops = [card for suit in Suit for card in table.cards(foundation(suit))[-1:]]
        lines.append(say("Foundations: {cards}", cards=_listed(tops)))
    if shape.draw:
        lines.append(_stock(scene))
        lines.append(pile_line(WASTE, _with_tap(scene, WASTE, table.waste[-shape.draw :])))
    for pile in map(cell, range(len(table.cells))):
        lines.append(pile_line(pile, _with_tap(scene, pile, table.cards(pile))))
    return lines


def _describe_column(scene: Scene, slot: int) -> str:
    pile, (down, up) = column(slot), scene.table.columns[slot]
    parts = []
    if down:
        parts.append(say_plural("{n} face down", "{n} face down", down) + _star(scene, pile))
    if up or not down:
        parts.append(_with_tap(scene, pile, up))
    return pile_line(pile, ", ".join(parts))


def _listed(cards: Sequence[Card | str]) -> str:
    return " ".join(map(str, cards)) or say_as("a pile", "empty")


def _with_tap(scene: Scene, pile: Pile, cards: Cards) -> str:
    tap, shown = scene.taps.get(pile), _listed(cards)
    if not tap:
        return shown
    target = tap.move.target.as_destination
    if stack := scene.stack(pile):
        # Translators: Read aloud: a tap on this pile moves {n} of its cards. {to_pile} reads
        # like "to column 3".
        return say_plural(
            "{cards}, taps {n} {to_pile}",
            "{cards}, taps {n} {to_pile}",
            stack,
            cards=shown,
            to_pile=target,
        )
    # Translators: Read aloud: a pile's cards, and where a tap on it moves them. {to_pile} reads
    # like "to column 3".
    return say("{cards}, taps {to_pile}", cards=shown, to_pile=target)
