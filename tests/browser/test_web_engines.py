"""A game by mouse, and a return, in each of the three engines that browsers are built on."""

import time

import pytest

from tests.browser.engines import chromium, firefox, webkit
from tests.browser.web_table import GRIP, bare_address, drag_ends, link_from, position_of, solution

pytestmark = pytest.mark.browser

IS_SETTLED = "() => !!document.querySelector('main[aria-busy=false]')"
TEXT = "() => document.body.innerText"


def wait_until(condition, window):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, window.run(TEXT)
        time.sleep(0.02)


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_a_game_is_won_by_dragging_and_the_bare_address_then_opens_home(demo, tmp_path, engine):
    demo.command("/solitaire settings")
    demo.press("Auto-move: on")
    demo.command("/freecell new deal:1")
    link = link_from(demo)
    with engine(demo, tmp_path) as window:
        window.visit(link)
        for before, move, after in solution(demo, "freecell"):
            wait_until(lambda: window.run(IS_SETTLED), window)
            source, target = drag_ends(before.table, move)
            x1, y1 = map(round, window.run(GRIP, [source, move.size]))
            x2, y2 = map(round, window.run(GRIP, [target, 1]))
            window.stroke((x1, y1), ((x1 + x2) // 2, (y1 + y2) // 2), (x2, y2))
            wait_until(lambda after=after: position_of(demo) == after, window)
        wait_until(lambda: "You won" in window.run(TEXT), window)
        window.visit("about:blank")
        window.visit(bare_address(link))
        wait_until(lambda: "Signed in as" in window.run(TEXT), window)
