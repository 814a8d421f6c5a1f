"""Who is spoken to in which language."""

import pytest

from engine.language import language_for, languages, say, speaking
from engine.shuffle import UnknownDeal
from tests.support.daily_posts import announce, direct_messages, public_posts
from tests.support.endings import finish, wait_until, win_daily


def said(code, english, **values):
    with speaking(language_for(code)):
        words = say(english, **values)
    assert code == "en" or words != english
    return words


def language_of(message):
    """Of a message whose buttons are all in one."""
    (code,) = [
        code
        for code, each in languages().items()
        if {each.messages.gettext(label) for label in ("Go back", "Remind me", "Standings")}
        & set(message.labels)
    ]
    return code


@pytest.fixture
def uwe(world):
    person = world.person("Uwe")
    world.locales[person.id] = "de"
    return person


@pytest.fixture
async def mod(world):
    """The admin of a server that speaks French."""
    person = world.person("Mod", admin=True)
    await person.slash("solitaire-admin language", language="fr")
    return person


@pytest.mark.parametrize(
    ("locale", "code"),
    [("es-419", "es"), ("es-ES", "es"), ("pt", "pt_BR"), ("en-GB", "en"), ("ja", "en")],
)
def test_discords_tags_find_their_language(locale, code):
    assert language_for(locale).code == code


async def test_a_private_table_follows_discord_until_a_language_is_chosen(world, uwe, ann):
    await uwe.slash("solitaire help")
    assert world.sql("SELECT * FROM players") == []
    table = await uwe.slash("spider new", deal=1)
    assert (language_of(table), language_of(await ann.slash("spider new"))) == ("de", "en")
    await uwe.press(said("de", "Deal"))

    await uwe.slash("solitaire settings")
    assert said("ru", "Settings") in (await uwe.choose("Русский")).text
    resumed = await uwe.slash("spider resume")
    assert language_of(resumed) == "ru"
    assert said("ru", "Dealt a card to each column.") in resumed.text

    await uwe.slash("solitaire settings")
    assert said("de", "Settings") in (await uwe.pick("auto")).text
    world.locales[uwe.id] = "tr"
    assert language_of(await uwe.press(said("de", "Undo"), on=table)) == "tr"


async def test_a_post_follows_the_server_and_what_it_opens_the_player(world, mod, uwe):
    race = await uwe.slash("klondike race")
    assert language_of(race) == "fr"
    assert language_of(await uwe.press(said("fr", "Join"), on=race)) == "de"
    await world.wait(12)
    assert ("Uwe" in race.text, language_of(race)) == (True, "fr")


async def test_a_shared_table_speaks_the_servers_language_and_its_menu_the_players(mod, uwe):
    table = await mod.slash("spider together")
    await uwe.press(said("fr", "Deal"), on=table)
    assert said("fr", "Dealt a card to each column.") in table.text
    menu = await uwe.press("Menu", on=table)
    assert (menu.private, said("de", "Type moves") in menu.labels) == (True, True)


async def test_a_watched_table_is_in_the_servers_language_and_a_refusal_is_not(mod, uwe, ann):
    table = await ann.slash("spider new", public=True)
    await ann.press(said("fr", "Deal"))
    refusal = await uwe.press(said("fr", "Deal"), on=table)
    assert language_of(table) == "fr"
    assert refusal.text == said("de", "That is someone else's game, and only they can play it.")


async def test_what_a_player_shares_is_in_the_servers_language(world, mod, uwe):
    await uwe.slash("klondike daily")
    await finish(uwe, "klondike")
    post = await uwe.press(said("de", "Share"))
    assert not post.private
    assert post.labels == [said("fr", "Play")]


async def test_the_daily_post_follows_a_communitys_own_language_and_then_the_admins(world):
    channel = world.server("Verein", preferred_locale="de")
    admin = world.person("Mod", channel, admin=True)
    await announce(admin, channel=channel)
    (post,) = public_posts(world, channel)
    assert language_of(post) == "de"
    assert "**Deutsch**" in (await admin.slash("solitaire-admin language")).text
    assert "**Türkçe**" in (await admin.choose("Türkçe")).text
    await world.wait(12)
    assert language_of(post) == "tr"


async def test_a_dm_uses_the_players_last_language(world, mod, ann):
    await win_daily(ann)
    await ann.switch("Streak reminder")
    world.locales[ann.id] = "es-419"
    await ann.slash("solitaire play")
    await wait_until(world, "01-03 16:01")
    (reminder,) = direct_messages(world, ann)
    assert said("es", "Stop reminders") in reminder.labels


async def test_every_command_is_described_in_every_language_within_discords_limit(world):
    commands = await world.bot.http.get_global_commands(world.bot.application_id)

    def described(items):
        for item in items:
            yield item
            yield from described(item.get("options", []))

    items = list(described(commands))
    assert len(items) > 70
    for item in items:
        texts = item["description_localizations"]
        assert set(texts) >= {"de", "es-ES", "es-419", "fr", "pt-BR", "ru", "tr"}, item["name"]
        assert not item.get("name_localizations")
        names = [each.get("name_localizations") or {} for each in item.get("choices", [])]
        for text in [*texts.values(), *(name for each in names for name in each.values())]:
            assert 0 < len(text) <= 100, text


async def test_outside_a_server_a_post_keeps_its_posters_language(world, uwe, ann, monkeypatch):
    monkeypatch.setattr(world.bot, "get_guild", lambda guild: None)
    race = await uwe.slash("freecell race")
    await ann.press(said("de", "Join"), on=race)
    await world.wait(15)
    assert ("Ann" in race.alt, language_of(race)) == (True, "de")
    table = await uwe.slash("spider together")
    await ann.press(said("de", "Deal"), on=table)
    assert said("de", "Dealt a card to each column.") in table.text


async def test_a_board_is_shared_once_whatever_the_language(mod, ann):
    await win_daily(ann)
    board = await ann.slash("solitaire leaderboard")
    assert not (await ann.press("Share", on=board)).private
    await mod.slash("solitaire-admin language", language="tr")
    assert "posted here already" in (await ann.press("Share", on=board)).text


async def test_outside_a_server_a_table_keeps_the_language_of_whoever_brought_it_down(
    world, uwe, ann, monkeypatch
):
    monkeypatch.setattr(world.bot, "get_guild", lambda guild: None)
    world.locales[ann.id] = "fr"
    await ann.slash("spider together")
    table = await uwe.slash("spider together")
    for person in (ann, uwe):
        await person.press(said("de", "Deal"), on=table)
        assert language_of(table) == "de"


async def test_a_refused_public_table_is_all_in_the_players_language(mod, uwe):
    refusal = await uwe.slash("spider new", deal=0, public=True)
    with speaking(language_for("de")):
        assert (refusal.private, refusal.text) == (True, f"⚠️ {UnknownDeal()}")
    for _ in range(6):
        table = await uwe.slash("spider new", public=True)
    assert (table.private, language_of(table)) == (True, "de")
    assert said("de", "Only you can see this.") in table.text


async def test_a_public_table_asks_in_private_before_it_ends_a_game(mod, uwe):
    await uwe.slash("spider new")
    await uwe.press(said("de", "Deal"))
    question = await uwe.slash("spider new", public=True)
    assert question.private
    table = await uwe.press(said("de", "Start new game"))
    assert (table.private, language_of(table)) == (False, "fr")
