"""Converting a page's layout to JSON: see `View` in `static/protocol.js`.

Cards are read only from a `Scene`, which holds no hidden card, so none can reach the page.
"""

from collections.abc import Sequence

from bot.model.saved_game import Stopwatch
from bot.render.scene import Scene, Task
from bot.screens.races import Rival
from bot.screens.screen import CardTable, Step, Study
from bot.web.layout import PageLayout
from bot.web.markup import Json, headline_markup
from bot.web.parts import Parts, if_set, lines_of
from engine.cards import RANKS, Card, write_cards
from engine.controls.taps import best_first, tried_by_taps
from engine.notation import write_pile
from engine.piles import HOME, STOCK, WASTE, Area, Move, foundation
from engine.puzzles.notation import FACE_DOWN
from engine.table import Table


def describe(layout: PageLayout, parts: Parts, now: float) -> Json:
    cards = layout.cards
    view: Json = {
        "frame": layout.frame,
        "headline": headline_markup(cards.title, cards.facts) if cards else [],
        "above": parts.of(layout.news),
        "table": _live_table(cards, now) if cards else None,
        "below": parts.of(layout.controls),
    }
    if layout.study:
        view["headline"] = lines_of(layout.study.title)
        view["study"] = _study(layout.study, layout.steps, parts)
    if cards and cards.result:
        figures = cards.scene.victory.figures if cards.scene.victory else ()
        view["result"] = {"words": cards.result, "figures": figures}
    return view | if_set(sheet=parts.of(layout.sheet))


def describe_rivals(rivals: Sequence[Rival]) -> Json:
    return {"kind": "rivals", "rivals": [rival._asdict() for rival in rivals]}


def _live_table(cards: CardTable, now: float) -> Json:
    play, table = cards.play, cards.scene.table
    described = _table(cards.scene, has_stock=bool(play and play.from_stock))
    if play:
        described["depth"] = play.depth
    if play and not play.is_frozen:
        described["moves"] = _moves(table, best_first(play.rules, table, compound=play.with_stacks))
    time = cards.stopwatch and _time(cards.stopwatch, now)
    return described | if_set(time=time, moveIsTold=cards.move_is_told)


def _table(scene: Scene, *, has_stock: bool = False) -> Json:
    piles = _piles(scene, has_stock=has_stock)
    return {"piles": piles, "runs": scene.runs, "moves": None, "depth": 0} | if_set(
        fan=scene.shape.draw,
        hint=scene.hint and _hint(scene.table, scene.hint),
        won=scene.victory is not None,
        task=scene.task and _task(scene.task),
    )


def _task(task: Task) -> Json:
    marked = task.marked and write_pile(task.marked)
    return {"goal": task.goal, "progress": task.progress, "done": task.done, "marked": marked}


def _study(study: Study, steps: Sequence[Step], parts: Parts) -> Json:
    """Convert a study to JSON. Each step lists only the piles that differ from the step before."""
    has_stock = bool(steps[0].scene.table.stock)
    described, before = [], dict[str, str]()
    for step in steps:
        table = _table(step.scene, has_stock=has_stock)
        piles = table["piles"]
        table["piles"] = {name: cards for name, cards in piles.items() if before.get(name) != cards}
        before = piles
        extras = if_set(
            buttons=[parts.button(button) for button in step.offers],
            better=step.better and _hint(step.scene.table, step.better),
        )
        described.append({"table": table, "lines": lines_of(step.words)} | extras)
    graph = study.graph and study.graph._asdict()
    return {"steps": described, "shown": study.shown, "isReplay": study.is_replay, "graph": graph}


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
    """Encode the legal moves for the page, as one string for each group of cards that can move.

    `3 2 7 9 / 10` means the last two cards of pile 3. Taps send them to 7 and then to 9, and they
    may also be put on 10.
    """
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
