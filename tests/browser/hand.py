"""A finger and a mouse that keep their own time, so that a busy machine changes no gesture."""

import time
from typing import NamedTuple

from tests.browser.web_table import WebTable

QUICK, PAUSE = 0.06, 1

_SPOT = """([pile, size]) => {
    for (const animation of document.getAnimations()) animation.finish();
    const cards = [...document.querySelectorAll(`[data-in="${pile}"]`)];
    const element = cards.at(-size) ?? document.querySelector(`[data-pile="${pile}"] .place`);
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const over = size > 1 ? cards.at(1 - size).getBoundingClientRect() : { x, y };
    const shown = over.y > y ? [width, over.y - y] : [over.x - x || width, height];
    return [x + shown[0] / 2, y + shown[1] / 2, x, y, width, height];
}"""
_DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Spot(NamedTuple):
    """The middle of what shows of a card, and the card's own box."""

    x: float
    y: float
    left: float
    top: float
    width: float
    height: float

    def moved(self, across: float, down: float = 0) -> "Spot":
        return self._replace(x=self.x + across, y=self.y + down)

    def over(self, other: "Spot", across: float = 0, down: float = 0) -> "Spot":
        """Where the hand is when this card lies on the other, but for those parts of a card."""
        return self.moved(
            other.left - self.left + across * self.width, other.top - self.top + down * self.height
        )


class Hand:
    def __init__(self, table: WebTable, *, has_mouse: bool = False) -> None:
        self.table, self._has_mouse = table, has_mouse
        self._input = table.page.context.new_cdp_session(table.page)
        self._now, self._at = time.time(), Spot(0, 0, 0, 0, 0, 0)

    def spot(self, pile: str, size: int = 1) -> Spot:
        """Of the card that is `size` from the pile's end, or of an empty pile's place."""
        return Spot(*self.table.page.evaluate(_SPOT, [pile, size]))

    def down(self, spot: Spot, after: float = PAUSE) -> None:
        self._send("touchStart", "mousePressed", spot, after)

    def move(self, spot: Spot) -> None:
        self._send("touchMove", "mouseMoved", spot, QUICK)

    def up(self, after: float = QUICK) -> None:
        self._send("touchEnd", "mouseReleased", self._at, after)

    def cancel(self) -> None:
        self._send("touchCancel", "", self._at, QUICK)

    def tap(self, spot: Spot, slide: tuple[float, float] = (0, 0), after: float = PAUSE) -> None:
        self.down(spot, after)
        if any(slide):
            self.move(spot.moved(*slide))
        self.up()

    def long_press(self, spot: Spot) -> None:
        self.down(spot)
        self.up(after=PAUSE)

    def carry(self, start: Spot, end: Spot) -> None:
        """By a detour, and without letting go."""
        self.down(start)
        self.move(start.moved(0, start.height))
        self.move(end)

    def drag(self, start: Spot, end: Spot) -> None:
        self.carry(start, end)
        self.up()

    def turn_phone(self) -> None:
        page = self.table.page
        size = page.viewport_size
        assert size
        page.set_viewport_size({"width": size["height"], "height": size["width"]})
        page.wait_for_function("(width) => innerWidth === width", arg=size["height"])
        page.evaluate(_DRAWN)

    def _send(self, touch: str, mouse: str, spot: Spot, after: float) -> None:
        self._now, self._at = self._now + after, spot
        point, when = {"x": spot.x, "y": spot.y}, {"timestamp": self._now}
        if self._has_mouse:
            press = {"type": mouse, "button": "left", "clickCount": int(mouse != "mouseMoved")}
            self._input.send("Input.dispatchMouseEvent", press | point | when)
        else:
            points = [point] if touch in ("touchStart", "touchMove") else []
            self._input.send(
                "Input.dispatchTouchEvent", {"type": touch, "touchPoints": points} | when
            )
