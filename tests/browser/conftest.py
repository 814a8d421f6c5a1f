import time

import pytest

from tests.browser.driver import PHONE, open_demo
from tests.browser.web_table import home_link_from, link_from, open_table

DAY = 24 * 3600


@pytest.fixture
def window():
    """A test that is parametrized by `window` replaces this."""
    return PHONE


@pytest.fixture
def demo(tmp_path, window):
    """It starts at the next noon in UTC, so that the day never turns in the middle of a test."""
    with open_demo(tmp_path, window, ahead=(DAY / 2 - time.time()) % DAY) as demo:
        yield demo


@pytest.fixture
def open_in_browser(demo):
    """Opens the table that is last in the channel."""

    def open_it(window=PHONE, **options):
        return open_table(demo.page.context.browser, link_from(demo), window, **options)

    return open_it


@pytest.fixture
def open_home(demo):
    def open_it(window=PHONE, **options):
        return open_table(demo.page.context.browser, home_link_from(demo), window, **options)

    return open_it
