"""Every button, list and option of the real screens fits a phone, in every language."""

import pytest

from bot.discord_ui.commands import admin, players
from engine.games.catalog import SOLITAIRES
from engine.language import languages
from tests.support import phone
from tests.support.daily_posts import announce, public_posts
from tests.support.endings import DAY, finish
from tests.support.world import BUTTON, SELECT, open_world, walk

CONTAINER = 17
LOCALES = {"en": "en-US", "es": "es-ES", "pt_BR": "pt-BR"}
NOT_PRESSED = ("language", "server-language", "type", "forget")
SLOW = ("Review", "Replay", "Winner's replay", "Rescue")
"""Not pressed wherever they are met, as each starts a long search or draws an animation."""


@pytest.fixture
async def world(tmp_path, compiled, errors, shared_puzzles):
    """The same deals in every language, with the web table on so that its buttons are shown."""
    async with open_world(tmp_path / "spiderbot.db", web_url="https://cards.example") as world:
        yield world


def labels_of(message):
    """Yield each label with its width and the room that it has."""
    for top in message.message.components:
        room = phone.MESSAGE - (phone.FRAME if top["type"] == CONTAINER else 0)
        for part in walk([top]):
            if part["type"] == BUTTON:
                yield part["label"], phone.button_width(part["label"]), room - phone.BUTTON_PADDING
            elif part["type"] == SELECT:
                chosen = [each["label"] for each in part["options"] if each.get("default")]
                for label in chosen or [part["placeholder"]]:
                    yield label, phone.list_width(label), room - phone.LIST_PADDING
                for each in part["options"]:
                    yield each["label"], phone.list_width(each["label"]), phone.OPTION


class Tour:
    """Collects the labels of screens, and presses each kind of control once."""

    def __init__(self, person):
        self.person, self.labels, self.pressed = person, set(), set()
        self._slow = [person.word(label) for label in SLOW]

    async def run(self, command, **options):
        self.labels.update(labels_of(await self.person.slash(command, **options)))

    async def explore(self, message):
        self.labels.update(labels_of(message))
        for control in message.parts(SELECT) + message.parts(BUTTON):
            verb = control.get("custom_id", "").partition(":")[0]
            if not verb or verb in (*self.pressed, *NOT_PRESSED) or control.get("disabled"):
                continue
            if control.get("label") in self._slow or control not in message.parts(control["type"]):
                continue
            self.pressed.add(verb)
            if control["type"] == BUTTON:
                await self.explore(await self.person.press(control["label"], message))
            else:
                for option in control["options"][: None if verb == "help-topic" else 1]:
                    await self.explore(await self.person.pick(option["value"], message))

    async def open_lists(self):
        """Open the lists under the current table: picking by hand, the stock and Go back."""
        person = self.person
        for value in ("pick", "back", "stock", "back"):
            if value in person.screen.options.values():
                self.labels.update(labels_of(await person.pick(value)))
        self.labels.update(labels_of(await person.press(person.word("Go back"))))


@pytest.mark.parametrize("code", languages())
async def test_every_label_fits_a_phone(world, code):
    person, rival = world.person("Di", admin=True), world.person("Ann")
    world.locales[person.id] = LOCALES.get(code, code)
    tour = Tour(person)
    await person.slash("solitaire-admin language", language=code)
    await announce(person, channel=world.channel)

    moves = {"spider": "deal deal", "klondike": "draw " * 24, "freecell": "1-a 2-b"}
    for game in SOLITAIRES:
        await tour.run(f"{game} new", deal=2)
        await tour.run(f"{game} move", moves=moves[game])
        await tour.open_lists()
        await tour.run("solitaire play")
    reviews = []
    for game in ("spider", "klondike"):
        await tour.run(f"{game} resume")
        for label in ("Menu", "Resign", "Resign"):
            tour.labels.update(labels_of(await person.press(person.word(label))))
        reviews.append(await person.press(person.word("Review")))
    # Home offers only the latest few games, so it is opened after each is begun.
    for game in SOLITAIRES:
        await person.press(person.word("Join"), await person.slash(f"{game} race"))
        await tour.run("solitaire play")
    for game in SOLITAIRES:
        await tour.run(f"{game} daily")
        await tour.run("solitaire play")
        await tour.run(f"{game} resume")
    await world.wait(2 * DAY)
    for game in SOLITAIRES:
        await tour.run(f"{game} daily")
        await tour.run(f"{game} resume")
    for screen in (await finish(person, "freecell"), *reviews):
        await tour.explore(screen)
    await tour.run("spider race", opponent=rival.user)

    given = {"moves": "9-9x", "player": rival.user}
    for group in [*players.groups(world.bot.responder), admin.group(world.bot.responder)]:
        for command in group.commands:
            options = {each.name: given[each.name] for each in command.parameters if each.required}
            await tour.explore(await person.slash(command.qualified_name, **options))
    for post in public_posts(world):
        tour.labels.update(labels_of(post))

    assert len(tour.pressed) > 40
    too_wide = {
        phone.complaint(languages()[code], label, f"is {width:.0f} px wide, and has {room}")
        for label, width, room in tour.labels
        if width > room
    }
    assert not too_wide, "\n".join(sorted(too_wide))
