import pytest

from engine.games.catalog import VARIANTS, Options
from engine.rules import wins
from tests.support.endings import win_daily


async def test_a_table_is_private_unless_public_and_ordinary_in_a_dm(ann):
    assert (await ann.slash("spider new")).private
    assert not (await ann.slash("spider new", public=True)).private
    assert not (await ann.slash("spider resume", public=True)).private
    assert not (await ann.in_dm().slash("spider resume")).private


async def test_the_difficulty_defaults_to_the_last_one_else_the_easiest(ann):
    assert "1 suit" in (await ann.slash("spider new")).text
    await ann.slash("spider new", suits=4)
    assert "4 suits" in (await ann.slash("spider new")).text
    assert "draw 1" in (await ann.slash("klondike new")).text


async def test_a_game_is_resumed_in_another_server_and_in_a_dm(world, ann):
    await ann.slash("spider new", deal=1)
    await ann.press("Deal")
    elsewhere = world.person("Ann", world.server("Other club"), user=ann.user)
    for person, moves in ((elsewhere, "2 moves"), (ann.in_dm(), "3 moves")):
        await person.slash("spider resume")
        assert moves in (await person.press("Deal")).text


async def test_resuming_nothing_offers_a_game(ann):
    assert "no unfinished game" in (await ann.slash("freecell resume")).text
    assert "FreeCell** · 0 moves" in (await ann.press("Play")).text


async def test_replacing_a_game_with_moves_asks_first(world, ann):
    await ann.slash("spider new", deal=1)
    await ann.press("Deal")
    assert (await ann.slash("spider new", suits=4, deal=7)).labels == ["Start new game", "Resume"]
    assert "1 move · score 0 · #1 · practice · 0:01" in (await ann.press("Resume")).text
    await ann.slash("spider new", suits=4, deal=7)
    assert (
        "4 suits** · 0 moves · score 0 · #7 · practice · 0:00"
        in (await ann.press("Start new game")).text
    )
    assert world.sql("SELECT outcome FROM games") == [("resigned",), (None,)]


async def test_agreeing_to_replace_a_game_that_has_moved_on_asks_again(ann):
    table = await ann.slash("spider new")
    await ann.press("Deal")
    question = await ann.slash("spider new")
    await ann.press("Deal", on=table)
    assert "2 moves. Starting another" in (await ann.press("Start new game", on=question)).text


async def test_a_doubled_click_on_new_game_deals_once(world, ann):
    await ann.slash("spider new")
    await ann.press("Deal")
    for question in [await ann.slash("spider new") for _ in range(2)]:
        await ann.press("Start new game", on=question)
    assert world.sql("SELECT count(*) FROM games") == [(2,)]


async def test_each_solitaire_keeps_a_game_of_its_own(world, ann):
    for game in ("spider", "klondike", "freecell"):
        await ann.slash(f"{game} new")
    assert world.sql("SELECT count(*) FROM games WHERE outcome IS NULL") == [(3,)]


@pytest.mark.parametrize("number", [0, -5, 1_000_000])
async def test_an_unknown_deal_number_is_refused_and_the_game_is_kept(ann, number):
    await ann.slash("spider new", deal=1)
    assert "from 1 to 999999" in (await ann.slash("spider new", deal=number)).text
    assert "#1 " in (await ann.slash("spider resume")).text


@pytest.mark.parametrize("key", VARIANTS)
async def test_a_random_deal_is_solvable_by_default(ann, key):
    solitaire = VARIANTS[key].solitaire
    options = {solitaire.option: VARIANTS[key].choice} if solitaire.option else {}
    await ann.slash(f"{solitaire.key} new", **options)
    saved = await ann.saved()
    assert saved.game.start == VARIANTS[key].deal(saved.deal.number)
    assert wins(saved.game.rules, saved.game.position, saved.advice.line)


async def test_a_chosen_deal_is_dealt_as_asked_and_says_if_no_solution_is_known(ann):
    assert "No solution is known" in (await ann.slash("freecell new", deal=11982)).text
    assert "No solution is known" not in (await ann.slash("freecell new", deal=1)).text


async def test_a_changed_rule_applies_from_the_next_game(ann):
    await ann.slash("spider new")
    await ann.switch("Relaxed rule")
    await ann.switch("Solvable deals only")
    assert "relaxed" not in (await ann.slash("spider resume")).text
    assert "relaxed" in (await ann.slash("spider new")).text
    assert (await ann.saved()).deal.options == Options(relaxed=True, auto_move=True, any_deal=True)
    assert "relaxed" not in (await ann.slash("klondike new")).text


async def test_text_mode_applies_at_once_and_drops_the_picture(ann):
    table = await ann.slash("spider new", suits=2, deal=1)
    await ann.switch("Text table")
    await ann.press("8")
    assert table.picture is None
    assert "Q♠" in table.text.split("```")[1]


async def test_help_teaches_the_tap_and_every_topic_opens(ann):
    page = await ann.slash("solitaire help")
    assert "One tap is one move" in page.text
    for topic in page.options:
        assert f"## {topic}" in (await ann.choose(topic)).text
    await ann.choose("Spider rules")
    assert "Eight builds win" in page.text
    assert page.picture
    assert "Spider · 1 suit" in (await ann.press("Play Spider")).text


async def test_the_games_are_offered_to_user_installs_with_no_privileged_intent(world):
    assert [name for name, on in world.bot.intents if on] == ["guilds"]
    for name in ("spider", "klondike", "freecell", "solitaire"):
        command = world.bot.tree.get_command(name).to_dict(world.bot.tree)
        assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])


async def test_new_game_at_a_daily_keeps_its_table_and_says_which_game_it_means(ann):
    await ann.slash("spider new", suits=2)
    await ann.press("Deal")
    daily = await ann.slash("spider daily")
    question = await ann.press_all("Menu", "New game")
    assert "The game above is kept" in question.text
    assert "Daily Spider" in daily.text


async def test_new_game_on_an_old_ending_follows_the_settings_of_now(ann):
    await ann.slash("spider new")
    ending = await ann.press_all("Menu", "Resign")
    await ann.slash("spider new")
    await ann.switch("Relaxed rule")
    assert "relaxed" in (await ann.press("New game", on=ending)).text


async def test_resume_finds_a_played_daily_behind_an_untouched_one(world, ann):
    assert "`/spider resume`" in (await ann.slash("spider daily")).text
    await ann.press("Deal")
    await world.wait(27 * 3600)
    await ann.slash("spider daily")
    await world.wait(27 * 3600)
    assert "1 move ·" in (await ann.slash("spider resume")).text


async def test_a_daily_won_after_midnight_can_still_be_opened_in_another_server(world, ann):
    await world.wait(24 * 3600 - 600)
    await win_daily(ann, "klondike", seconds=900)
    elsewhere = world.person("Ann", world.server("Other club"), user=ann.user)
    await elsewhere.slash("solitaire daily")
    assert "Share" in (await elsewhere.press("Yesterday's Klondike")).labels
    assert "Ann" in (await elsewhere.slash("solitaire leaderboard")).text
