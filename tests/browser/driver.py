"""Playing the demo in Chromium, as a person does.

with open_demo(folder) as demo:
    demo.command("/spider new suits:2 deal:1")
    demo.press("8")
    demo.screenshot("first-move")
"""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from bot.demo.opening import LAST_LOCALE
from tests.browser.process import WITH_MOVABLE_CLOCK, DemoProcess

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 720}
FULL_HD = {"width": 1920, "height": 1080}


class Demo:
    """`on` is a message's place in the channel, or some of its text. The default is the last."""

    def __init__(self, page, process, folder):
        self.page, self.process, self._folder = page, process, Path(folder)
        self.log = page.locator("#log")
        self.messages = self.log.locator("article")
        self.box = page.locator("#box input")
        self.problem = page.locator("#box-problem")
        self.stopped_notice = page.locator("#stopped")
        self.options = page.locator("#list[open]").get_by_role("option")

    def message(self, on=-1):
        if isinstance(on, str):
            return self.messages.filter(has_text=on).last
        return self.messages.nth(on)

    def contents(self, on=-1):
        """A message without the lines that say who sent it and to whom."""
        return self.message(on).locator("> .parts")

    def text(self, on=-1):
        return self.message(on).inner_text()

    def alt_text(self, on=-1):
        return self.message(on).locator("img").first.get_attribute("alt")

    def button(self, label, on=-1):
        return self.message(on).get_by_role("button", name=label, exact=True)

    def is_in_view(self, element):
        box, log = element.bounding_box(), self.log.bounding_box()
        above = log["y"] - box["y"]
        below = box["y"] + box["height"] - (log["y"] + log["height"])
        # A browser scrolls by whole pixels.
        return above < 1 and below < 1

    def type(self, line):
        """Type a line key by key, and press Enter. It may be refused."""
        self.box.fill("")
        self.page.keyboard.type(line)
        self.page.keyboard.press("Enter")
        self.settle()

    def command(self, line):
        self.box.fill(line)
        self.page.keyboard.press("Enter")
        self._expect_answer()

    def press(self, label, on=-1, nth=0):
        self.button(label, on).nth(nth).click()
        self._expect_answer()

    def open_list(self, on=-1):
        """Gives the labels of its options."""
        self.message(on).get_by_role("combobox").first.click()
        return self.options.all_inner_texts()

    def pick(self, option):
        """From the open list, the option with this label, or else the first that contains it."""
        labels = self.options.all_inner_texts()
        matches = [option] if option in labels else [each for each in labels if option in each]
        assert matches, f"{option} is not among {labels}"
        self.options.nth(labels.index(matches[0])).click()
        self._expect_answer()

    def choose(self, option, on=-1):
        self.open_list(on)
        self.pick(option)

    def submit_form(self, text):
        form = self.page.get_by_role("dialog")
        form.get_by_role("textbox").fill(text)
        form.get_by_role("button", name="Submit").click()
        self._expect_answer()

    def view_as(self, number):
        self.page.get_by_label("Viewing as").select_option(index=number - 1)

    def choose_language(self, name):
        """Of the visitor's Discord, as its own speakers write it."""
        self.page.get_by_role("button", name="Demo menu").click()
        self.page.get_by_label("Your Discord's language").select_option(label=name)
        self._expect_answer()

    def open_dms(self):
        self.page.get_by_role("tab", name="DMs").click()

    def open_channel(self):
        self.page.get_by_role("tab", name="solitaire").click()

    def see(self, text):
        """Wait until some message says this."""
        self.messages.get_by_text(text).last.wait_for()

    def skip(self, seconds):
        """Put the demo's clock ahead. The timers that fall due are run."""
        then = float(self.page.locator("body").get_attribute("data-time")) + seconds
        self.process.skip(seconds)
        self.page.wait_for_function("then => document.body.dataset.time >= then", arg=then)

    def stop(self):
        self.process.stop()
        self.stopped_notice.wait_for()

    def start(self):
        """Start a stopped demo, and wait until this tab has found it."""
        self.process.start()
        self.stopped_notice.wait_for(state="hidden")

    def sql(self, statement, values=()):
        path = self._folder / "spiderbot-demo.db"
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            return database.execute(statement, values).fetchall()

    def screenshot(self, name):
        """The window as it stands, saved in $SCREENSHOTS or else the demo's folder."""
        folder = Path(os.environ.get("SCREENSHOTS", self._folder))
        path = folder / f"{name}-{self.page.viewport_size['width']}.png"
        self.page.wait_for_function(_PICTURES_IN_VIEW_ARE_LOADED)
        self.page.screenshot(path=path)
        return path

    def settle(self):
        """Wait until every act has been answered, and its answer drawn."""
        self.page.locator("#log[aria-busy=false]").wait_for()

    def _expect_answer(self):
        self.settle()
        assert not self.problem.text_content(), self.problem.text_content()


_PICTURES_IN_VIEW_ARE_LOADED = """() => [...document.images].every((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    return image.complete || bottom < 0 || top > innerHeight;
})"""


@contextmanager
def open_demo(
    folder,
    window=PHONE,
    program=WITH_MOVABLE_CLOCK,
    environment=None,
    ahead=0,
    *,
    first_visit=False,
    locale="en-US",
):
    """Run the demo in `folder`, where its database is kept, and open its page.

    Its clock starts `ahead` by that many seconds. An error in the page's scripts is a failure.
    Only a `first_visit` is dealt a table. Any other starts at Home, with no game.
    """
    from playwright.sync_api import sync_playwright

    Path(folder).mkdir(parents=True, exist_ok=True)
    process, errors = DemoProcess(folder, program, environment, ahead), []
    try:
        address = process.start()
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            scale = 2 if window == PHONE else 1
            page = browser.new_page(
                viewport=window, device_scale_factor=scale, bypass_csp=True, locale=locale
            )
            page.set_default_timeout(120_000)
            page.on("pageerror", lambda error: errors.append(error))
            demo = Demo(page, process, folder)
            if not first_visit:
                demo.sql("INSERT OR IGNORE INTO notes VALUES (?, ?)", (LAST_LOCALE, "en-US"))
            page.goto(address)
            demo.settle()
            yield demo
    finally:
        process.stop()
    assert not errors
