"""Playing the web table in Chromium, by mouse, by finger or by keyboard."""

import os
from itertools import accumulate, count
from pathlib import Path

from engine.games.catalog import VARIANTS
from engine.notation import write_pile
from engine.piles import DEAL, HOME, STOCK, foundation
from engine.position import read_position
from engine.solve.answer import Budget
from engine.solve.solver import solve
from tests.browser.driver import PHONE

ON_ITS_SIDE = {"width": 740, "height": 360}
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

_PILES = """() => {
    const piles = Object.fromEntries(
        [...document.querySelectorAll("[data-pile]")].map((pile) => [pile.dataset.pile, []]));
    for (const { dataset } of document.querySelectorAll("[data-card]"))
        piles[dataset.in].push(dataset.card);
    return piles;
}"""
_HAS_FADED_IN = "() => !document.querySelector('footer').getAnimations().length"
GRIP = """([pile, size]) => {
    const card = [...document.querySelectorAll(`[data-in="${pile}"]`)].at(-size);
    const element = card ?? document.querySelector(`[data-pile="${pile}"]`);
    for (const animation of element.getAnimations()) animation.finish();
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width } = element.getBoundingClientRect();
    return [x + width / 2, y + width / 6];
}"""


def link_from(demo):
    """Ask for a link to the table that is last in the channel."""
    demo.press("Open in browser")
    return demo.message().get_by_role("link", name="Open the table").get_attribute("href")


def home_link_from(demo):
    demo.command("/solitaire play")
    demo.press("Play in browser")
    return demo.message().get_by_role("link", name="Open Home").get_attribute("href")


def bare_address(link):
    return link.partition("#")[0]


def open_table(browser, link, window=PHONE, before=None, **options):
    """`before` is given the page before it loads."""
    is_phone = window in (PHONE, ON_ITS_SIDE)
    context = browser.new_context(
        viewport=window,
        has_touch=is_phone,
        is_mobile=is_phone,
        device_scale_factor=2 if window == PHONE else 1,
        **options,
    )
    return open_tab(context, link, before)


def open_tab(context, address, before=None):
    table = WebTable(context.new_page())
    if before:
        before(table.page)
    table.page.goto(address)
    table.settle()
    return table


class WebTable:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.errors.append(error))
        self.problem = page.locator("#problem")
        self._touch, self._fingers = page.context.new_cdp_session(page), count()

    def piles(self):
        return self.page.evaluate(_PILES)

    def text(self):
        return "\n".join(self.page.locator("header, #sheet, footer").all_inner_texts())

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def step(self):
        """Which position of a review, a line or a replay is shown."""
        return int(self.page.get_by_role("slider").get_attribute("aria-valuenow"))

    def settle(self):
        """Wait until every act has been answered."""
        self.page.wait_for_selector("main[aria-busy=false]")
        assert not self.errors

    def see(self, text):
        self.page.get_by_text(text).first.wait_for()

    def press(self, *labels):
        for label in labels:
            self.button(label).click()
            self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def grip(self, pile, size=1):
        """Where to take hold of a pile's last cards."""
        return self.page.evaluate(GRIP, [pile, size])

    def drag(self, source, target, size=1):
        mouse, end = self.page.mouse, self.grip(target)
        mouse.move(*self.grip(source, size))
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )

    def swipe(self, source, target, size=1):
        end = self.grip(target)
        self.touch("Start", self.grip(source, size))
        self.touch("Move", end)
        self.touch("End")

    def tap(self, pile, size=1):
        self.touch("Start", self.grip(pile, size))
        self.touch("End")

    def type_move(self, source, target, size=1):
        """By the arrow keys' count of cards, and the piles' own keys."""
        keys = {"10": "0", "fc": "f", "fd": "f", "fh": "f", "fs": "f"}
        self.page.locator(f'[data-pile="{source}"]').focus()
        for key in ["ArrowUp"] * size + [keys.get(target, target)]:
            self.page.keyboard.press(key)

    def play(self, table, move, way):
        """`way` is `drag`, `swipe` or `type_move`."""
        if move == DEAL:
            # Two deals in a row would be a double tap.
            self.page.wait_for_timeout(500)
        if move.source != STOCK:
            way(*drag_ends(table, move), move.size)
        elif way == self.type_move:
            self.page.keyboard.press("s")
        elif way == self.swipe:
            self.tap("stock")
        else:
            self.page.mouse.click(*self.grip("stock"))
        self.settle()

    def serious_findings(self):
        """Of axe, which checks what a screen reader and a weak eye need."""
        self.page.wait_for_function(_HAS_FADED_IN)
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], [node["html"][:80] for node in each["nodes"]]) for each in serious]

    def screenshot(self, name):
        """Only if $SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            width = self.page.viewport_size["width"]
            self.page.wait_for_function(_HAS_FADED_IN)
            self.page.screenshot(path=Path(folder) / f"web-{name}-{width}.png")


def position_of(demo):
    ((position,),) = demo.sql("SELECT position FROM games ORDER BY id DESC LIMIT 1")
    return read_position(position)


def turns(demo):
    return [moves for (moves,) in demo.sql("SELECT moves FROM turns ORDER BY number")]


def drag_ends(table, move):
    """The names of the piles from which and to which a hand makes the move."""
    target = foundation(table.lifted(move)[0].suit) if move.target == HOME else move.target
    return write_pile(move.source), write_pile(target)


def solution(demo, variant):
    """The moves that win the last game, each between its positions. Auto-move must be off."""
    rules, start = VARIANTS[variant].rules(), position_of(demo)
    moves = solve(rules, start, Budget(2000)).moves
    positions = list(accumulate(moves, rules.play, initial=start))
    return list(zip(positions[:-1], moves, positions[1:], strict=True))


def win(demo, table, variant, way):
    steps = solution(demo, variant)
    for made, (before, move, after) in enumerate(steps):
        table.play(before.table, move, way)
        assert position_of(demo) == after, (made, move, table.text())
        if made in (0, len(steps) // 2, len(steps) - 12):
            table.screenshot(f"{variant}-{made}")
