"""What someone meets who has never seen the bot, or solitaire."""

import pytest

from engine.games.catalog import SOLITAIRES
from tests.support.daily_posts import announce, public_posts, words
from tests.support.endings import finish, lose, win_daily
from tests.support.tables import spider
from tests.support.world import BUTTON, TEXT

SECTION, DIVIDER = 9, 14
BLUE, GREEN = 1, 3


@pytest.fixture
def newcomer(world):
    person = world.person("Nia")
    person.reads_welcome = True
    return person


async def by_command(world, newcomer, solitaire):
    return await newcomer.slash(f"{solitaire.key} daily")


async def by_daily_post(world, newcomer, solitaire):
    await announce(world.person("Ada", admin=True), channel=world.channel)
    return await newcomer.press(f"Play {solitaire.title}", on=public_posts(world)[0])


async def by_race(world, newcomer, solitaire):
    return await newcomer.press("Join", on=await world.person("Ann").slash(f"{solitaire.key} race"))


async def by_challenge(world, newcomer, solitaire):
    ann = world.person("Ann")
    await lose(ann, solitaire.daily)
    return await newcomer.press("Join", on=await ann.press("Challenge"))


@pytest.mark.parametrize("solitaire", SOLITAIRES.values(), ids=SOLITAIRES)
@pytest.mark.parametrize("arrive", [by_command, by_daily_post, by_race, by_challenge])
async def test_no_ranked_clock_starts_before_a_newcomer_has_read_the_goal(
    world, newcomer, arrive, solitaire
):
    welcome = await arrive(world, newcomer, solitaire)
    assert welcome.private
    assert str(solitaire.goal) in welcome.text
    assert (welcome.labels[0], welcome.labels[2:]) == ("Learn to play", ["Start"])
    assert world.sql("SELECT id FROM players WHERE id = ?", newcomer.id) == []

    await world.wait(60)
    table = await newcomer.press("Start")
    saved = await newcomer.saved()
    assert (table.id, "Menu" in table.labels) == (welcome.id, True)
    assert (saved.kind.one_attempt, saved.deal.variant.solitaire) == (True, solitaire)
    assert saved.game.dealt_at == pytest.approx(world.env.now().timestamp(), abs=5)


async def test_the_welcome_leads_to_the_lessons_the_rules_and_an_easy_game(newcomer):
    spiders = await newcomer.slash("spider daily")
    assert "Lesson 1 of 5" in (await newcomer.press("Learn to play", on=spiders)).text
    assert "Spider · 1 suit" in (await newcomer.press("Easy game", on=spiders)).text
    await newcomer.slash("klondike daily")
    assert "Klondike rules" in (await newcomer.press("Learn to play")).text


async def test_resume_opens_the_daily_that_was_started_after_an_easy_game(newcomer):
    welcome = await newcomer.slash("spider daily")
    await newcomer.press("Easy game", on=welcome)
    await newcomer.press("Start", on=welcome)
    resumed = await newcomer.slash("spider resume")
    assert resumed.text.startswith("**Daily Spider")
    assert "Resume Spider · 1 suit" in resumed.labels
    public = await newcomer.slash("spider resume", public=True)
    assert ("Spider · 1 suit" in public.text, public.private) == (True, False)


async def test_start_on_a_second_welcome_opens_the_same_attempt(world, newcomer):
    first, second = await newcomer.slash("spider daily"), await newcomer.slash("spider daily")
    await newcomer.press("Start", on=first)
    assert "Daily Spider" in (await newcomer.press("Start", on=second)).text
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_start_after_the_race_has_closed_says_so(world, newcomer):
    await by_race(world, newcomer, SOLITAIRES["spider"])
    await world.wait(31 * 60)
    assert "has closed" in (await newcomer.press("Start")).text


@pytest.mark.parametrize("command", ["spider new", "spider together"])
async def test_one_move_at_any_table_ends_the_welcome_for_that_game_alone(newcomer, command):
    await newcomer.slash(command)
    await newcomer.press("Deal")
    assert "Daily Spider" in (await newcomer.slash("spider daily")).text
    assert "Start" in (await newcomer.slash("freecell daily")).labels
    assert "New to Spider?" not in (await newcomer.slash("solitaire play")).text


async def test_public_posts_say_what_they_are_and_lead_home(world, ann, newcomer):
    await announce(world.person("Ada", admin=True), channel=world.channel)
    await win_daily(ann)
    for post in (public_posts(world)[0], await ann.slash("spider race")):
        assert "solitaire" in await words(post)
        assert "quickest win" in post.text or "against the clock" in post.text
        page = post if "Home" in post.labels else await newcomer.press("Standings", on=post)
        home = await newcomer.press("Home", on=page)
        assert (home.private, "Learn to play" in home.labels) == (True, True)


async def test_a_race_sets_the_usual_suits_and_a_daily_does_not_undo_that(ann):
    await ann.press("Join", on=await ann.slash("spider race", suits=4))
    await finish(ann, "spider")
    await win_daily(ann, "spider")
    assert "4 suits" in (await ann.slash("spider race")).text


async def test_home_tells_races_apart_and_puts_a_closed_one_last(world, ann):
    await ann.slash("spider new", suits=1)
    for minutes in (1, 30, 30):
        await ann.press("Join", on=await ann.slash("spider race", suits=2, minutes=minutes))
        await ann.press("Deal")
    await world.wait(120)
    home = await ann.slash("solitaire play")
    assert home.labels[:3] == ["Race: Spider", "Race: Spider (2)", "Spider · 1 suit"]
    assert "Race: Spider (2) · 2 suits · 1 move" in home.text
    assert "Resume Spider · closed" in (await ann.slash("spider resume")).labels


async def test_each_entry_of_a_list_is_parted_from_the_next_and_the_list_leads_home(world, ann):
    for _ in range(7):
        await ann.slash("klondike new")
        await finish(ann, "klondike")
    await ann.slash("solitaire play")
    history = await ann.press("History")
    admin = world.person("Ada", admin=True)
    for page in (history, await admin.slash("solitaire-admin results", player=ann.actor)):
        parts = [part["type"] for part in page.message.components[0]["components"]]
        following = [parts[at + 1] for at, part in enumerate(parts) if part == SECTION]
        assert len(following) > 5
        assert set(following) == {DIVIDER}
    assert "Home" in history.labels
    assert {"Home", "Coach: off"} <= set((await ann.slash("solitaire settings")).labels)


async def test_a_text_table_has_its_news_beside_the_buttons_and_its_key_in_the_menu(ann):
    await ann.switch("Text table")
    table = await ann.sit_at("spider", spider("## ## .. ..\n9S 9D\n8H\n7H", stock="2C " * 10))
    assert "where a tap goes" in table.text
    await ann.press_all("1", "Deal")
    *_, drawn, news = (part["content"] for part in table.parts(TEXT))
    assert (drawn.startswith("```"), "Fill every empty column" in news) == (True, True)
    assert "where a tap goes" not in table.text
    assert "where a tap goes" in (await ann.press("Menu")).text


async def test_a_stuck_table_has_no_lit_button_and_takes_no_hint(world, ann):
    table = await ann.sit_at("spider", spider("## ##\n9S 9D\n8H"))
    await ann.press("1")
    assert "Stuck" in table.text
    lit = [each for each in table.parts(BUTTON) if each["style"] in (BLUE, GREEN)]
    assert [each["label"] for each in lit if not each["disabled"]] == []
    assert "Hint" not in table.enabled
