import discord
import pytest

from bot.discord_ui.mentions import learn_commands, with_mentions
from bot.screens.deals import home_button
from bot.screens.names import plain, quoted
from bot.screens.screen import Aside, Screen


@pytest.fixture
def client():
    client = discord.Client(intents=discord.Intents.none())
    learn_commands(client, {"/spider new": 7})
    return client


async def test_a_command_in_a_message_is_tappable_also_after_a_restart(world, ann):
    (spider,) = (each for each in await world.bot.tree.fetch_commands() if each.name == "spider")
    assert f"</spider resume:{spider.id}>" in (await ann.slash("spider new")).markdown
    await world.restart()
    assert f"</spider resume:{spider.id}>" in (await ann.slash("spider resume")).markdown


def test_options_stay_beside_the_mention(client):
    screen = Screen(["`7♥` or `/spider new suits:2`", Aside("Try `/spider new`.", home_button())])
    assert with_mentions(screen, client).blocks == [
        "`7♥` or </spider new:7> `suits:2`",
        Aside("Try </spider new:7>.", home_button()),
    ]


@pytest.mark.parametrize(
    "text",
    [
        plain("`/spider new`"),
        quoted("`/spider new`", 100),
        "`/spider unknown`",
        "`/spider new`".ljust(4000),
    ],
    ids=["a name", "typed text", "no such command", "a full page"],
)
def test_other_text_is_left_as_it_is(client, text):
    assert with_mentions(Screen([text]), client).blocks == [text]
