"""The picture of a table."""

from functools import cache

from bot.render import cards, marks
from bot.render.goal import draw_task, marked_card
from bot.render.layout import LABEL_HEIGHT, Layout, deals_left, lay_out, trimmed
from bot.render.lettering import label, write, write_wrapped
from bot.render.palette import (
    CREAM,
    CYAN,
    DIMMED,
    FELT,
    GOLD,
    ICE,
    LILAC,
    MOSS,
    PAPER,
    RAIL,
    SAGE,
    WEAVE,
    Colour,
    mixes,
)
from bot.render.pen import Pen
from bot.render.scene import Scene
from bot.render.sheet import Box, Sheet, Sprite, sprite
from bot.render.signs import draw_spider, draw_web, sign
from bot.render.victory import celebrate, fan
from engine.cards import DECK, Card, Suit
from engine.language import say, say_as, say_plural
from engine.piles import STOCK, WASTE, Area, Move, Pile, cell, column, foundation

_TAG_RISE = 7
# The widths that the words on the rail may take.
_BUILT_ROOM, _DEALS_ROOM = 180, 208
_STOCK_ROOM, _WASTE_ROOM, _FOUNDATIONS_ROOM = 112, 220, 360


def draw_table(scene: Scene) -> bytes:
    """The table as a PNG."""
    return compose(scene, lay_out(scene)).png()


def draw_glimpse(scene: Scene) -> bytes:
    """Draw the table as a PNG with less empty felt below it, for a post where it is not played."""
    return compose(scene, trimmed(scene)).png()


def warm_up() -> None:
    """Fill the caches of card sprites, so that the first click is as quick as any other."""
    mixes()
    cards.back()
    cards.back(cards.SMALL_WIDTH, cards.SMALL_HEIGHT)
    _cobweb()
    fan()
    for inks in (cards.FOUR_COLOURS, cards.TWO_FAMILIES):
        for card in DECK:
            for paper in (PAPER, DIMMED, CREAM):
                cards.face(card, inks[card.suit], paper)


def compose(scene: Scene, layout: Layout) -> Sheet:
    sheet = Sheet(layout.width, layout.height, FELT)
    sheet.fill(Box(0, 0, layout.width, layout.rail), RAIL)
    if scene.task:
        draw_task(sheet, scene.task, layout, scene.table.stock)
    if scene.shape.builds:
        _builds(sheet, scene, layout)
    if scene.shape.deal:
        _deals(sheet, scene, layout)
    if scene.shape.draw:
        _stock(sheet, scene, layout)
        _waste(sheet, scene, layout)
    if scene.table.foundations:
        _foundations(sheet, scene, layout)
    for slot in range(len(scene.table.cells)):
        _cell(sheet, scene, layout, slot)
    if scene.victory:
        celebrate(sheet, layout, scene.victory)
        return sheet
    sheet.put(_cobweb(), layout.width - _cobweb().width, layout.height - _cobweb().height)
    for slot in range(len(scene.table.columns)):
        _column(sheet, scene, layout, slot)
    _outlines(sheet, scene, layout)
    if scene.hint:
        _hint(sheet, scene, layout, scene.hint)
    return sheet


def ink(scene: Scene, suit: Suit) -> Colour:
    """Return the colour that a suit is printed in.

    Spider has four distinct colours. Games with foundations build in alternating colours, so their
    suits are two shades of red and two near black.
    """
    return (cards.TWO_FAMILIES if scene.table.foundations else cards.FOUR_COLOURS)[suit]


def _faces(scene: Scene, pile: Pile, shown: tuple[Card, ...], run: int) -> list[Sprite]:
    """Return sprites of a pile's `shown` cards, tinted if hinted, just moved or not in its run."""
    hinted = scene.hint.size if scene.hint and scene.hint.source == pile else 0
    moved = scene.moved.get(pile, 0)
    covered = cards.fanned_face if pile == WASTE else cards.covered_face
    faces = []
    for depth, card in enumerate(reversed(shown)):
        paper = ICE if depth < hinted else DIMMED if depth >= run else PAPER
        paper = CREAM if paper is PAPER and depth < moved else paper
        draw = covered if depth else cards.face
        faces.append(draw(card, ink(scene, card.suit), paper))
    return faces[::-1]


def _column(sheet: Sheet, scene: Scene, layout: Layout, slot: int) -> None:
    pile = column(slot)
    down, up = scene.table.columns[slot]
    place, boxes = layout.places[pile], layout.cards[pile]
    _pile_label(sheet, scene, pile, place.centre, layout.rail + LABEL_HEIGHT // 2 + 1)
    if not boxes:
        sheet.put(cards.place(), place.x, place.y)
        return
    run = scene.runs[slot] if scene.runs else len(up)
    sprites = [cards.covered_back() if up else cards.back()] * down + _faces(scene, pile, up, run)
    if scene.task and scene.task.marked == pile:
        sprites[down - 1] = marked_card(covered=bool(up))
    for art, box in zip(sprites, boxes, strict=True):
        sheet.put(art, box.x, box.y)


def _pile_label(sheet: Sheet, scene: Scene, pile: Pile, centre: int, y: int, edge: int = 0) -> None:
    """Draw a pile's label and its tap's arrow, starting no further left than `edge`."""
    tap = scene.taps.get(pile)
    size, room = (30, _WASTE_ROOM) if pile == WASTE else (32, cards.WIDTH)
    colour = PAPER if tap or not scene.taps else SAGE
    if not tap:
        name = label(pile.label, size, colour, room)
        sheet.put(name, max(centre - name.width // 2, edge), y - name.height // 2)
        return
    arrow = marks.destination(tap.move.target, tap.sideways, bool(scene.stack(pile)))
    name = label(pile.label, size, colour, room - arrow.width)
    left = max(centre - (name.width + 4 + arrow.width) // 2, edge)
    sheet.put(name, left, y - name.height // 2)
    sheet.put(arrow, left + name.width + 4, y - arrow.height // 2)


def _builds(sheet: Sheet, scene: Scene, layout: Layout) -> None:
    builds = scene.table.builds
    left, top = layout.places[column(0)].x, (layout.rail - cards.SMALL_HEIGHT) // 2
    for n in range(scene.shape.builds):
        art = cards.place(cards.SMALL_WIDTH, cards.SMALL_HEIGHT)
        if n < len(builds):
            art = cards.small_king(builds[n], ink(scene, builds[n]))
        sheet.put(art, left, top)
        left += cards.SMALL_WIDTH + 6
    # Translators: Spider's finished builds. In a picture, with room for two lines of 13 letters.
    words = say("{built} of {builds} built", built=len(builds), builds=scene.shape.builds)
    write_wrapped(sheet, words, left + 10, layout.rail // 2, 32, SAGE, room=_BUILT_ROOM)


def _deals(sheet: Sheet, scene: Scene, layout: Layout) -> None:
    if scene.victory:
        return
    deals, place = deals_left(scene), layout.places[STOCK]
    sheet.put(cards.place(place.width, place.height), place.x, place.y)
    for box in layout.cards[STOCK]:
        sheet.put(cards.back(box.width, box.height), box.x, box.y)
    # Translators: How many more rows Spider's stock can deal. Keep the word for "left", or it reads
    # as deals made. In a picture, with room for two lines of 15 letters.
    words = say_plural("{n} deal left", "{n} deals left", deals) if deals else say("No deals left")
    # A tag on the stock can be wider than its last cards.
    right = min(layout.end(STOCK, deals).x - 16, layout.width - marks.TAG_ROOM - 8)
    write_wrapped(
        sheet, words, right, place.middle, 32, PAPER if deals else SAGE, "right", room=_DEALS_ROOM
    )


def _stock(sheet: Sheet, scene: Scene, layout: Layout) -> None:
    table, place = scene.table, layout.places[STOCK]
    sheet.put(cards.back() if table.stock else cards.place(), place.x, place.y)
    write(sheet, STOCK.label, place.centre, LABEL_HEIGHT // 2, 30, SAGE, "centre", room=_STOCK_ROOM)
    if table.stock:
        marks.pin(sheet, str(table.stock), PAPER, place.centre, place.y + 24)
    elif table.waste:
        sheet.centre(sign("again", 52, SAGE), place.centre, place.middle)


def _waste(sheet: Sheet, scene: Scene, layout: Layout) -> None:
    place, boxes = layout.places[WASTE], layout.cards[WASTE]
    centre = place.centre + 28 * (WASTE in scene.taps)
    _pile_label(sheet, scene, WASTE, centre, LABEL_HEIGHT // 2, edge=place.x + 8)
    if not boxes:
        sheet.put(cards.place(), place.x, place.y)
    for art, box in zip(
        _faces(scene, WASTE, scene.table.waste[-len(boxes) :], 1), boxes, strict=True
    ):
        sheet.put(art, box.x, box.y)


def _foundations(sheet: Sheet, scene: Scene, layout: Layout) -> None:
    for suit, rank in zip(Suit, scene.table.foundations, strict=True):
        place = layout.places[foundation(suit)]
        if rank:
            sheet.put(_faces(scene, foundation(suit), (Card(rank, suit),), 1)[0], place.x, place.y)
        else:
            sheet.put(cards.place(), place.x, place.y)
            sheet.centre(sign(suit, 52, MOSS), place.centre, place.middle)
    centre = (layout.places[foundation(Suit.CLUBS)].x + place.right) // 2
    words, y = say("Foundations"), LABEL_HEIGHT // 2
    width = write(sheet, words, centre + 16, y, 30, SAGE, "centre", room=_FOUNDATIONS_ROOM)
    sheet.centre(sign("home", 24, GOLD), centre - width // 2 - 4, y)


def _cell(sheet: Sheet, scene: Scene, layout: Layout, slot: int) -> None:
    pile = cell(slot)
    place = layout.places[pile]
    held = _faces(scene, pile, scene.table.cards(pile), 1)
    sheet.put(held[0] if held else cards.place(), place.x, place.y)
    _pile_label(sheet, scene, pile, place.centre, LABEL_HEIGHT // 2)


def _outlines(sheet: Sheet, scene: Scene, layout: Layout) -> None:
    """Mark the cards that just moved or turned over, and the stacks that a tap would move."""
    for pile, size in scene.moved.items():
        if size and layout.cards.get(pile):
            marks.outline(sheet, layout.end(pile, size), GOLD)
    for pile in scene.taps:
        if size := scene.stack(pile):
            # This lies inside the gold outline, as the cards that just moved are often the stack.
            marks.outline(sheet, layout.end(pile, size), LILAC, reach=1, weight=7)
    for pile in scene.turned:
        showing = layout.cards[pile][scene.table.columns[pile.slot].down :]
        hinted = scene.hint and pile in (scene.hint.source, scene.hint.target)
        if len(showing) > 1:
            marks.outline(sheet, showing[0]._replace(height=showing[1].y - showing[0].y), GOLD)
        elif showing and not hinted:
            # Translators: On a card that has just turned over. At most 8 letters.
            word = say_as("tag on a card", "New")
            marks.pin(sheet, word, GOLD, showing[0].centre, showing[0].bottom - _TAG_RISE)


def _hint(sheet: Sheet, scene: Scene, layout: Layout, move: Move) -> None:
    source, target = marks.ends(scene.table, layout, move)
    marks.frame(sheet, source, target, CYAN)
    if target:
        # Translators: Where a hint's cards go. At most 8 letters.
        here = say_as("tag on a card", "Here")
        marks.pin(sheet, here, CYAN, target.centre, target.bottom - _TAG_RISE)
        # Translators: A hint: move this card. At most 8 letters; "This" would do.
        word = say_as("tag on a card", "Move")
    elif move.target.area is Area.WASTE:
        # Translators: A hint: draw from the stock. At most 8 letters.
        word = say_as("tag on a card", "Draw")
    else:
        # Translators: A hint: deal a new row. At most 8 letters.
        word = say_as("tag on a card", "Deal")
    marks.pin(sheet, word, CYAN, source.centre, source.bottom - _TAG_RISE)


@cache
def _cobweb() -> Sprite:
    pen = Pen(240, 240, fine=2)
    pen.box(0, 0, 240, 240, 0, FELT)
    draw_web(pen, 240, 240, range(50, 230, 42), 20, WEAVE, 2)
    pen.disc(136, 136, 30, FELT)
    draw_spider(pen, 136, 136, 54, WEAVE)
    return sprite(pen.image())
