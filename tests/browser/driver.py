"""Playing the demo in Chromium, as a person does.

with open_demo(folder) as demo:
    demo.command("/spider new suits:2 deal:1")
    demo.press("8")
    demo.screenshot("first-move")
"""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 720}
WITH_MOVABLE_CLOCK = (sys.executable, "-m", "tests.browser.launch")


class Demo:
    """`on` is a message's place in the channel, or some of its text. The default is the last."""

    def __init__(self, page, process, folder):
        self.page, self._process, self._folder = page, process, folder
        self.messages = page.get_by_role("log").get_by_role("article")
        self.box = page.get_by_role("textbox", name="Message", exact=True)
        self.problem = page.locator("#box-problem")

    def message(self, on=-1):
        if isinstance(on, str):
            return self.messages.filter(has_text=on).last
        return self.messages.nth(on)

    def text(self, on=-1):
        return self.message(on).inner_text()

    def button(self, label, on=-1):
        return self.message(on).get_by_role("button", name=label, exact=True)

    def is_in_view(self, element):
        box, log = element.bounding_box(), self.page.get_by_role("log").bounding_box()
        return log["y"] <= box["y"] and box["y"] + box["height"] <= log["y"] + log["height"]

    def type(self, line):
        """Type a line key by key, or paste it if it is long, and press Enter."""
        self.box.fill("")
        if len(line) > 80:
            self.page.keyboard.insert_text(line)
        else:
            self.page.keyboard.type(line)
        self.page.keyboard.press("Enter")
        self.page.locator("#box[aria-busy=false]").wait_for()

    def command(self, line):
        before = self._revision()
        self.type(line)
        assert not self.problem.text_content(), self.problem.text_content()
        self._settle(before)

    def press(self, label, on=-1, nth=0):
        before = self._revision()
        self.button(label, on).nth(nth).click()
        self._settle(before)

    def choose(self, option, on=-1):
        before = self._revision()
        self.message(on).locator(".select-trigger").first.click()
        self.page.get_by_role("option", name=option).first.click()
        self._settle(before)

    def submit_form(self, text):
        before, form = self._revision(), self.page.get_by_role("dialog")
        form.get_by_role("textbox").fill(text)
        form.get_by_role("button", name="Submit").click()
        self._settle(before)

    def view_as(self, number):
        before = self._revision()
        viewers = self.page.get_by_role("combobox", name="Viewing as")
        (viewer,) = viewers.select_option(index=number - 1)
        # A new revision alone may be the last player's, and a line typed then would be theirs.
        self.page.wait_for_function("id => simcordPreview.viewerId === id", arg=viewer)
        self._settle(before)

    def see(self, text):
        """Wait until some message says this."""
        self.messages.get_by_text(text).last.wait_for()

    def skip(self, seconds):
        """Put the bot's clock and the browser's ahead. The timers that fall due are run."""
        print(seconds, file=self._process.stdin, flush=True)
        self.page.clock.set_system_time(self.page.evaluate("Date.now()") / 1000 + seconds)
        self.page.wait_for_timeout(1500)

    def screenshot(self, name):
        """The window as it stands, saved in $SCREENSHOTS or else the demo's folder."""
        folder = Path(os.environ.get("SCREENSHOTS", self._folder))
        path = folder / f"{name}-{self.page.viewport_size['width']}.png"
        self._settle(0)
        self.page.screenshot(path=path)
        return path

    def _revision(self):
        return self.page.evaluate("simcordPreview.publishedRevision")

    def _settle(self, after):
        ready = "n => window.simcordPreview?.ready && simcordPreview.publishedRevision > n"
        self.page.wait_for_function(ready, arg=after)


@contextmanager
def open_demo(folder, window=PHONE, program=WITH_MOVABLE_CLOCK, environment=None):
    """Run the demo in `folder`, where its database is kept, and open its page."""
    from playwright.sync_api import sync_playwright

    Path(folder).mkdir(parents=True, exist_ok=True)
    with subprocess.Popen(
        [*program, "demo", "--no-browser"],
        cwd=folder,
        env=environment or os.environ | {"PYTHONPATH": str(ROOT)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = next(line.split()[-1] for line in process.stdout if re.search("http://", line))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport=window, device_scale_factor=2, bypass_csp=True)
                page.set_default_timeout(60_000)
                page.goto(url)
                demo = Demo(page, process, folder)
                demo._settle(0)
                yield demo
        finally:
            process.stdin.close()
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0
