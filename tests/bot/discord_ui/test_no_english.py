"""Every screen, in a made-up language. The simulator refuses one that is past Discord's limits."""

import re

import pytest

from bot.discord_ui.commands import admin, players
from engine.language import languages
from tests.support.crowd import WAITS, Crowd
from tests.support.daily_posts import announce, public_posts
from tests.support.made_up import made_up
from tests.support.world import BUTTON, SELECT, walk

STEPS = 200
SHOWN = ("content", "label", "placeholder", "description")
LEFT_ALONE = ("language", "server-language", "type", "forget")
# Commands, their options, Discord's markup and links, typed moves, and names.
NOT_PROSE = re.compile(
    r"</[\w -]+:\d+>|`/[^`]*`|<t:\d+:\w>|https?://\S+|\b(?:Ann|Bob|Cy|Di|UTC)\b|"
    + "|".join(re.escape(each.name) for each in languages().values())
)


def english_in(message):
    parts = list(walk(message.message.components))
    parts += [each for part in parts for each in part.get("options", []) + part.get("items", [])]
    texts = [part.get(key) or "" for part in parts for key in SHOWN]
    return re.findall(".{,30}[A-Za-z][a-z]+", NOT_PROSE.sub("", "\n".join(texts)))


@pytest.fixture(autouse=True)
def bulgarian(monkeypatch):
    monkeypatch.setitem(languages(), "bg", made_up())


@pytest.fixture
async def crowd(world):
    crowd = Crowd(world, seed=3)
    world.locales = {each.id: "bg" for each in [*crowd.people, crowd.admin]}
    await crowd.admin.slash("solitaire-admin language", language="bg")
    await announce(crowd.admin, channel=world.channel)
    crowd.avoided = [crowd.admin.word(label) for label in crowd.avoided]
    return crowd


async def test_the_crowd_meets_no_english(world, crowd):
    for _ in range(STEPS):
        if crowd.luck.random() < 0.06:
            await world.wait(crowd.luck.choice(WAITS))
        person = crowd.luck.choice([*crowd.people * 2, crowd.admin])
        await crowd.step(person)
        for message in filter(None, [person.screen, *public_posts(world)]):
            assert english_in(message) == []
    assert len(crowd.pressed) > 12


async def test_no_screen_that_a_command_leads_to_has_english(world, crowd):
    """Each kind of control is pressed once, on each screen that a command gives."""
    person, pressed = crowd.admin, set()

    async def explore(message):
        assert english_in(message) == []
        for control in message.parts(BUTTON) + message.parts(SELECT):
            verb = control.get("custom_id", "").partition(":")[0]
            if not verb or control.get("disabled") or verb in (*pressed, *LEFT_ALONE):
                continue
            if control not in message.parts(control["type"]):
                continue
            pressed.add(verb)
            if control["type"] == BUTTON:
                await explore(await person.press(control["label"], message))
            else:
                for option in control["options"][: None if verb == "help-topic" else 1]:
                    await explore(await person.pick(option["value"], message))

    for game in ("spider", "klondike"):
        await person.slash(f"{game} new", deal=1)
        await person.slash(f"{game} move", moves="1-1")
        await explore(
            await person.slash(f"{game} move", moves="deal" if game == "spider" else "draw")
        )
    responder = world.bot.responder
    for group in [*players.groups(responder), admin.group(responder)]:
        for command in group.commands:
            needed = {each.name for each in command.parameters if each.required}
            options = {"moves": "9-9x", "player": crowd.people[0].user}
            given = {name: options[name] for name in needed}
            await explore(await person.slash(command.qualified_name, **given))
    assert len(pressed) > 40
