"""Measure how soon the web table is playable, and how smoothly its cards are dragged.

`python -m benchmarks.web_page` runs Chromium at a phone's size, and needs the `browser` group.
"""

import asyncio
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from playwright.async_api import Browser, BrowserContext, Page, async_playwright

from benchmarks.web_moves import free_port, web_settings
from engine.cards import read_cards
from engine.position import Position, read_position, write_position
from engine.table import Column
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import stand_in, until

BITS_A_SECOND, ROUND_TRIP = 10_000_000, 0.08
VISITS = 5
FAR_AWAY = 0.3
"""The round trip, in seconds, while drops and drags are measured."""
SLOWDOWN, DRAG_SECONDS, DROPS = 4, 5, 10
TWELVE = read_cards("QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS")

_COUNT_FRAMES = """() => {
    window.frames_ = [];
    const note = (time) => { frames_.push(time); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""
_NOTE_WHEN_READY = """(selector) => new MutationObserver((_, observer) => {
    if (!document.querySelector(`main[aria-busy=false] ${selector}`)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => { window.readyAt = performance.now(); }));
}).observe(document, { subtree: true, childList: true, attributes: true })"""
_WATCH_DROP = """(pile) => {
    window.dropped = new Promise((done) => addEventListener("pointerup", () => {
        requestAnimationFrame(() => {
            const card = [...document.querySelectorAll(`[data-in="${pile}"]`)].at(-1);
            const place = document.querySelector(`[data-pile="${pile}"]`);
            const isInPlace = card.getBoundingClientRect().x === place.getBoundingClientRect().x;
            const isUnanswered = document.querySelector("main").ariaBusy === "true";
            done(isInPlace && isUnanswered && card.dataset.card === "AS");
        });
    }, { once: true }));
}"""


class SlowNetwork:
    """A TCP relay that adds delay and limits bandwidth. Chromium's throttling skips WebSockets."""

    def __init__(self, port: int) -> None:
        self._port, self.round_trip = port, 0.0
        self.bytes_down, self._free_at = 0, 0.0

    async def relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(self.round_trip)
        from_bot, to_bot = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._forward(reader, to_bot, is_down=False),
            self._forward(from_bot, writer, is_down=True),
            return_exceptions=True,
        )

    async def _forward(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, is_down: bool
    ) -> None:
        """Forward one direction of a connection, delaying each chunk without blocking the next."""
        loop = asyncio.get_running_loop()
        while data := await reader.read(1 << 16):
            sent = loop.time()
            if is_down:
                self.bytes_down += len(data)
                sent = self._free_at = max(self._free_at, sent) + 8 * len(data) / BITS_A_SECOND
            loop.call_at(sent + self.round_trip / 2, writer.write, data)
        # Close only after the last chunk is written. The extra millisecond covers a delay of zero.
        await asyncio.sleep(max(self._free_at - loop.time(), 0) + self.round_trip + 0.001)
        writer.close()


def _with_a_run_of_twelve(position: Position) -> Position:
    """Return the position with a twelve-card run in column 1, and a king to take it in 10."""
    columns = list(position.table.columns)
    king = read_cards("KH")
    columns[0], columns[9] = Column(5, king + TWELVE), Column(4, king)
    return position._replace(table=position.table._replace(columns=tuple(columns)))


async def _visit(
    context: BrowserContext, url: str, network: SlowNetwork, name: str, ready: str
) -> Page:
    """Open `url` in a new tab, and print how long the selector `ready` took to match."""
    page = await context.new_page()
    await page.add_init_script(f"({_NOTE_WHEN_READY})({ready!r})")
    network.bytes_down = 0
    await page.goto(url, wait_until="commit")
    await page.wait_for_timeout(2500)
    seconds = await page.evaluate("readyAt") / 1000
    print(f"{name}: {network.bytes_down / 1024:.0f} KiB, and ready in {seconds:.2f} s")
    return page


async def _visits(browser: Browser, url: str, network: SlowNetwork) -> Page:
    """Time a first visit to a table and a return visit to Home. Return the table's tab."""
    context = await browser.new_context(
        viewport={"width": 360, "height": 740}, device_scale_factor=2, has_touch=True
    )
    table = await _visit(context, url, network, "A first visit, to a table", "[data-card]")
    bare = url.partition("#")[0]
    await (await _visit(context, bare, network, "A return, to Home", ".tile")).close()
    return table


async def _take_hold(page: Page) -> tuple[float, float]:
    """Press the mouse on the queen that heads the long run, and return the pointer's position."""
    box = await page.locator(
        '[data-card="QS"]:is([data-in="1"], [data-in="10"])'
    ).last.bounding_box()
    assert box
    x, y = box["x"] + 10, box["y"] + 5
    await page.mouse.move(x, y)
    await page.mouse.down()
    return x, y


async def _drops(page: Page) -> None:
    """Print how many dropped runs were drawn in place before the bot had answered."""
    in_place = 0
    for pile, x in [("10", 340), ("1", 20)] * (DROPS // 2):
        await _take_hold(page)
        await page.mouse.move(x, 300, steps=3)
        await page.evaluate(_WATCH_DROP, pile)
        await page.mouse.up()
        in_place += await page.evaluate("dropped")
        await page.wait_for_selector("main[aria-busy=false]")
    print(f"{in_place} of {DROPS} drops lay in place at the next frame, before their answers")


async def _frames(page: Page) -> None:
    """Drag the run with the CPU throttled, and print the share of frames that came on time."""
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    x, y = await _take_hold(page)
    await page.evaluate(_COUNT_FRAMES)
    start, steps = time.monotonic(), 0
    while (passed := time.monotonic() - start) < DRAG_SECONDS:
        await page.mouse.move(x + 300 * (passed % 1), y + 40 * passed)
        steps += 1
    held, times = await page.locator(".held").count(), await page.evaluate("frames_")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    smooth = statistics.mean(gap <= 17 for gap in gaps)
    print(
        f"Dragging {held} cards in {steps} steps, slowed {SLOWDOWN} times: {smooth:.1%} of "
        f"{len(gaps)} frames within 17 ms, and the longest {max(gaps):.0f} ms"
    )


async def run(folder: Path) -> None:
    port = free_port()
    network = SlowNetwork(port)
    relay = await asyncio.start_server(network.relay, "127.0.0.1", 0)
    public = {"SPIDERBOT_WEB_URL": f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"}
    async with stand_in(folder) as discord, async_playwright() as playwright:
        bot = await discord.start(None, **web_settings(port) | public)
        await until(lambda: "Players reach" in bot.log)
        person = Person(discord, 1)
        await person.slash("spider new", suits=4, deal=1)
        with closing(sqlite3.connect(bot.database)) as database, database:
            (position,) = database.execute("SELECT position FROM games").fetchone()
            planted = write_position(_with_a_run_of_twelve(read_position(position)))
            database.execute("UPDATE games SET position = ?, line = ''", (planted,))
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        url = await person.link_to_browser()
        network.round_trip = ROUND_TRIP
        for _ in range(VISITS - 1):
            await (await _visits(browser, url, network)).context.close()
        page = await _visits(browser, url, network)
        network.round_trip = FAR_AWAY
        await _drops(page)
        await _frames(page)
        await browser.close()
        await asyncio.sleep(3 * FAR_AWAY)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(run(Path(temporary)))
