import pytest

from engine.games.catalog import VARIANTS
from tests.support.endings import win
from tests.support.world import BUTTON, walk

GREEN = 3


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
async def test_every_difficulty_is_one_tap_from_home(ann, variant):
    await ann.slash("solitaire play")
    table = await ann.press(variant.label.capitalize() or "New game")
    assert table.private
    assert (await ann.saved()).deal.variant is variant


async def test_a_doubled_tap_deals_once_and_a_game_with_moves_is_asked_about(world, ann):
    home = await ann.slash("solitaire play")
    await ann.press("2 suits", on=home)
    await ann.press("2 suits", on=home)
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    await ann.press("Deal")
    assert (await ann.press("4 suits", on=home)).labels == ["Start new game", "Resume"]


async def test_the_menu_and_an_ending_lead_home_where_games_under_way_are_offered(ann):
    await ann.slash("spider new", suits=2)
    await ann.press_all("Deal", "Menu", "Home")
    assert "Spider · 2 suits · 1 move" in ann.screen.text
    await ann.press("Spider · 2 suits")
    assert "1 move" in ann.screen.text
    home = await ann.press_all("Menu", "Resign", "Resign", "Home")
    assert "Carry on" not in home.text
    assert "Coach" in (await ann.press("Settings", on=home)).text
    assert "How to play" in (await ann.press("Help", on=home)).text


async def test_home_on_a_public_table_is_the_pressers_own_and_private(ann, bob):
    await ann.slash("spider new", public=True)
    menu = await ann.press("Menu")
    home = await bob.press("Home", on=menu)
    assert (home.private, "Carry on" in home.text, "Back" in menu.labels) == (True, False, True)


async def test_a_games_rules_offer_each_of_its_difficulties(ann):
    await ann.slash("spider new")
    await ann.press_all("Menu", "Help", "2 suits")
    assert "Spider · 2 suits" in ann.screen.text


async def test_a_won_daily_is_ticked(ann):
    await ann.slash("solitaire play")
    await ann.press("FreeCell")
    await ann.win()
    home = await ann.press("Home")
    assert "FreeCell ✓" in home.labels
    assert "**Today · 🔥 1-day streak**" in home.text


async def test_stats_badges_and_boards_are_reached_from_home(ann):
    await win(ann)
    await ann.slash("solitaire play")
    stats = await ann.press_all("Stats", "Klondike")
    green = {each["label"] for each in stats.parts(BUTTON) if each["style"] == GREEN}
    assert "1 won of 1" in stats.alt
    assert green & {"Spider", "Klondike", "FreeCell", "Badges"} == {"Klondike"}
    assert "Badges · " in (await ann.press("Badges")).text + ann.screen.alt
    assert "Daily Deal" in (await ann.press_all("Home", "Leaderboard")).text


async def test_the_fullest_home_screen_fits_in_a_message(world, ann):
    for command in ("new", "daily"):
        for game in ("spider", "klondike", "freecell"):
            await ann.slash(f"{game} {command}")
            await world.wait(1)
    home = await ann.slash("solitaire play")
    assert home.labels[:2] == ["Learn to play", "Daily FreeCell"]
    assert "4 more: `/spider resume`, `/freecell resume`, `/klondike resume`" in home.text
    assert len(list(walk(home.message.components))) <= 40
