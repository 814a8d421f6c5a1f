"""Debian's Chromium, Firefox and WebKit, each behind the little that a game by mouse needs.

Playwright drives only its own builds of Firefox and WebKit, and Debian 12 has no geckodriver, so
each browser has its own library.
"""

import os
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

from tests.browser.driver import DESKTOP


class Window(NamedTuple):
    visit: Callable
    run: Callable
    """Calls a JavaScript function with one argument."""
    stroke: Callable
    """Presses the mouse at the first point, moves it through the rest, and lets go."""


@contextmanager
def chromium(demo, folder):
    with demo.page.context.browser.new_context(viewport=DESKTOP) as context:
        page = context.new_page()

        def stroke(start, *rest):
            page.mouse.move(*start)
            page.mouse.down()
            for point in rest:
                page.mouse.move(*point)
            page.mouse.up()

        yield Window(page.goto, page.evaluate, stroke)


@contextmanager
def firefox(demo, folder):
    from marionette_driver.marionette import Marionette

    browser = Marionette(
        bin="/usr/lib/firefox-esr/firefox-esr",
        app="fxdesktop",
        port=0,
        headless=True,
        gecko_log=str(folder / "firefox.log"),
    )

    def run(function, argument=None):
        return browser.execute_script(_call(function), [argument], sandbox=None)

    def stroke(start, *rest):
        mouse = browser.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*start).pointer_down()
        for point in rest:
            mouse.pointer_move(*point)
        mouse.pointer_up().perform()

    try:
        browser.start_session()
        browser.set_window_rect(**DESKTOP)
        yield Window(browser.navigate, run, stroke)
    finally:
        browser.cleanup()


@contextmanager
def webkit(demo, folder):
    from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKService

    def run(function, argument=None):
        return browser.execute_script(_call(function), argument)

    def stroke(start, *rest):
        actions = ActionChains(browser, duration=0).w3c_actions
        mouse = actions.pointer_action
        mouse.move_to_location(*start).pointer_down()
        for point in rest:
            mouse.move_to_location(*point)
        mouse.pointer_up()
        actions.perform()

    with _screen() as display:
        service = WebKitGTKService(env=os.environ | {"DISPLAY": display})
        with WebKitGTK(service=service) as browser:
            browser.set_window_size(**DESKTOP)
            yield Window(browser.get, run, stroke)


@contextmanager
def _screen():
    """WebKitGTK cannot run without one. Xvfb finds a free number, and prints it when ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def _call(function):
    return f"return ({function})(arguments[0])"
