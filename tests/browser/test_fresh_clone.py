"""The README's first command, in a clone of the last commit with nothing installed or compiled."""

import os
import re
import subprocess

import pytest

from tests.browser.driver import DESKTOP, PHONE, open_demo
from tests.browser.process import ROOT

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


@pytest.mark.parametrize("window", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_typed_command_deals_a_game_that_is_in_view_and_can_be_played(clone, window):
    ours = ("NUMBA_", "SPIDERBOT_", "VIRTUAL_ENV", "PYTHONPATH")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    (clone / "spiderbot-demo.db").unlink(missing_ok=True)
    with open_demo(
        clone, window, ["uv", "run", "spiderbot"], environment, first_visit=True
    ) as demo:
        assert demo.is_in_view(demo.button("Open in browser"))
        demo.command("/spider new suits:2")
        assert "Spider · 2 suits · 0 moves" in demo.text()
        assert demo.is_in_view(demo.message().locator("img").last)
        assert demo.is_in_view(demo.button("Menu"))
        moves = demo.message().get_by_role(
            "button", name=re.compile(r"^(\d+|Deal)$"), disabled=False
        )
        demo.press(moves.first.inner_text())
        assert "1 move" in demo.text()
        demo.screenshot("fresh-clone")
