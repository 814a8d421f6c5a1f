import re
from pathlib import Path

import pytest

from bot.cli.main import parser
from bot.model.settings import Settings
from bot.runtime.config import setting_names
from bot.screens.settings import descriptions
from engine.games.catalog import SOLITAIRES
from tests.bot.store.schema import FILE, schema
from tests.support.world import start_bot

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def usage(command):
    """Every piece of code in the manual that begins with the command."""
    return " ".join(re.findall(f"`{re.escape(command)}(?: [^`]*)?`", MANUAL))


async def test_every_slash_command_and_option_is_in_the_manual(tmp_path):
    bot = await start_bot(tmp_path / "spiderbot.db")
    await bot.services.close()
    for group in bot.tree.get_commands():
        for command in group.commands:
            written = usage(f"/{command.qualified_name}")
            if not written and group.name in SOLITAIRES:
                written = usage(f"/spider {command.name}")
            assert written, command.qualified_name
            for option in command.parameters:
                assert option.display_name in written, command.qualified_name


def test_every_terminal_command_and_option_is_in_the_manual():
    (commands,) = (action.choices for action in parser()._actions if action.choices)
    for name, command in commands.items():
        written = usage(f"spiderbot {name}")
        assert written, name
        for option in set(re.findall(r"--[a-z-]+", command.format_usage())):
            assert option in written, name


@pytest.mark.parametrize("name", setting_names())
def test_every_operators_setting_is_in_the_manual_and_the_example(name):
    assert f"| `{name}` |" in MANUAL
    assert f"{name}=" in (ROOT / ".env.example").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", Settings._fields)
def test_every_players_setting_is_in_the_manual(name):
    assert f"| {descriptions()[name][0]} |" in MANUAL


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs


def test_every_source_path_in_the_manual_exists():
    paths = re.findall(r"`((?:bot|engine|tests|assets|benchmarks|training)/[\w./]*)`", MANUAL)
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_script_in_the_manual_exists():
    modules = re.findall(r"(?:python -m |`)((?:benchmarks|training|tests)\.[\w.]+)", MANUAL)
    assert modules
    assert [name for name in modules if not (ROOT / f"{name.replace('.', '/')}.py").exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_schema_in_the_manual_is_todays():
    assert f"]({FILE.name})" in MANUAL
    assert FILE.read_text(encoding="utf-8") == schema(), "Run `python -m tests.bot.store.schema`."
