"""The demo, played in Chromium.

Screenshots go to $SCREENSHOTS, or to the test's own folder. $DEMO_PROGRAM names another
installed `spiderbot` to play.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.browser

SPIDERBOT = os.environ.get("DEMO_PROGRAM") or str(Path(sys.executable).with_name("spiderbot"))
WINDOWS = {"desktop": {"width": 1280, "height": 1000}, "phone": {"width": 390, "height": 900}}


class Demo:
    def __init__(self, page, folder, window):
        self.page, self.folder, self.window = page, folder, window
        self.messages = page.get_by_role("log").get_by_role("article")

    def slash(self, command, **options):
        before, keyboard = self.messages.count(), self.page.keyboard
        self.page.get_by_role("textbox", name="Message", exact=True).click()
        keyboard.type(command)
        self.page.get_by_role("option", name=command).first.click()
        for name, value in options.items():
            if name != "moves":
                more = self.page.get_by_role("button", name=re.compile(r"^\+\d"))
                option = self.page.get_by_role("option", name=re.compile(f"^{name}"))
                if not option.is_visible():
                    more.click()
                option.click()
            keyboard.insert_text(str(value))
            if name in ("suits", "draw"):
                self.page.get_by_role("option", name=value).click()
        self.page.get_by_role("button", name="Send").click()
        self.messages.nth(before).wait_for()

    def press(self, label, expect):
        self.messages.last.get_by_role("button", name=label, exact=True).click()
        self.see(expect)

    def see(self, text):
        self.messages.last.get_by_text(text).first.wait_for()

    def shoot(self, name):
        for picture in self.messages.last.locator(
            "img[alt*='columns' i], img[alt*='animation']"
        ).all():
            self.page.wait_for_function("image => image.naturalWidth", arg=picture.element_handle())
        self.page.wait_for_timeout(500)
        self.messages.last.scroll_into_view_if_needed()
        self.page.screenshot(path=self.folder / f"{self.window}-{name}.png")


@pytest.fixture(params=WINDOWS)
def demo(request, tmp_path):
    from playwright.sync_api import sync_playwright

    command = [SPIDERBOT, "demo", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = next(
                found[0] for line in process.stdout if (found := re.search(r"http\S+", line))
            )
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport=WINDOWS[request.param])
                page.set_default_timeout(20_000)
                page.goto(url)
                page.get_by_text("One tap is one move").first.wait_for(state="attached")
                yield Demo(page, Path(os.environ.get("SCREENSHOTS", tmp_path)), request.param)
        finally:
            process.terminate()
    assert process.returncode == 0


def test_each_game_is_played_and_spider_is_won_and_reviewed(demo):
    demo.shoot("help")
    demo.slash("/spider new", suits="2 suits", deal=1)
    demo.press("8", "8 → 1")
    demo.press("Deal", "2 moves")
    demo.shoot("spider")
    demo.press("Hint", "💡")
    demo.shoot("hint")
    demo.press("Menu", "Rescue sees every card")
    demo.shoot("menu")
    demo.press("Restart", "Restarted")
    solved = subprocess.check_output([SPIDERBOT, "solve", "spider-2", "1", "--json"])
    demo.slash("/spider move", moves=" ".join(json.loads(solved)["moves"]))
    demo.see("You won")
    demo.shoot("win")
    demo.press("Review", "Par")
    demo.shoot("review")
    demo.press("Replay", "Share to channel")
    demo.shoot("replay")

    demo.slash("/klondike new", draw="draw 3", deal=2)
    demo.press("Next playable", "Drew")
    demo.shoot("klondike")
    demo.slash("/freecell new", deal=1)
    demo.press("6", "cell A")
    demo.shoot("freecell")
    demo.slash("/solitaire settings")
    demo.shoot("settings")

    demo.page.get_by_role("combobox", name="Viewing as").select_option(label="Player 2")
    demo.messages.first.wait_for(state="detached")
    demo.slash("/spider resume")
    demo.see("no unfinished game")
