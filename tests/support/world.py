"""The real bot in the simulator, and people to play it."""

import asyncio
import re
import sqlite3
import tempfile
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from random import Random

import discord
import simcord

from bot.discord_ui.client import Spiderbot
from bot.model.days import Calendar
from bot.runtime.workers import Workers
from bot.store import games
from bot.store.sqlite.database import Database
from bot.store.sqlite.inspection import scripts
from bot.store.sqlite.migrate import migrate
from bot.usecases.services import Services
from engine.controls.autoplay import with_auto_moves
from engine.language import language_for
from engine.notation import write_move, write_moves, write_pile
from engine.piles import DEAL, DRAW
from engine.position import write_position
from engine.rules import play_all
from engine.solve.answer import Budget
from engine.solve.solver import solve

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12


@cache
def empty_database():
    """Copying it is much quicker than running every migration for every test."""
    with tempfile.TemporaryDirectory() as folder:
        migrate(path := Path(folder, "empty.db"), scripts())
        return path.read_bytes()


def discords_clock():
    return discord.utils.utcnow().timestamp()


async def start_bot(
    path, random=None, sleep=asyncio.sleep, web_url=None, clock=discords_clock, zone="UTC", **shards
):
    if not path.exists():
        path.write_bytes(empty_database())
    # Waiting for the disk matters only to a power cut, which no test here has.
    database = await Database.open(path, durable=False)
    services = Services(
        database, Workers(), clock, random or Random(0), sleep, web_url, Calendar(zone)
    )
    return Spiderbot(services, **({"shard_count": 1} | shards))


@asynccontextmanager
async def open_world(path, seed=0, web_url=None, zone="UTC"):
    """`seed` decides every random deal, so that a failure repeats."""
    world = World(path)
    world.bot = await start_bot(path, Random(seed), world.sleep, web_url, world.clock, zone)
    world.connection = sqlite3.connect(path, isolation_level=None)
    world.connection.execute("PRAGMA synchronous = OFF")
    # Not `simcord.run`: a fixture is entered and left in different contexts, which that refuses.
    world.env = simcord.Env(world.bot, settle_timeout=60)
    try:
        await world.env.start()
        world.env.backend.subscribers.insert(0, world.set_locale)
        world.channel = world.server("Card club")
        yield world
    finally:
        await world.env.shutdown()
        world.connection.close()
        await world.bot.services.close()
    world.env.raise_errors()


class World:
    def __init__(self, path):
        self.path = path
        self.clock_error = 0
        self.guilds = {}
        self.locales = {}
        """The language of a user's Discord, by their id. The simulator knows only English."""

    def set_locale(self, event, payload):
        if event == "INTERACTION_CREATE":
            user = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = self.locales.get(user, "en-US")

    @property
    def services(self):
        return self.bot.services

    def server(self, name, **settings):
        """A new server's channel. The server counts as greeted, so the channel starts empty."""
        guild = self.env.create_guild(name, **settings)
        self.sql("INSERT OR IGNORE INTO servers (id, greeted) VALUES (?, 1)", guild.id)
        channel = guild.create_text_channel("cards")
        self.guilds[channel.id] = guild
        return channel

    def person(self, name, channel=None, user=None, admin=False):
        """A member of the channel's server. Pass `user` to have someone join a second one."""
        channel = channel or self.channel
        guild = self.guilds[channel.id]
        manage = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("Admin", permissions=manage)] if admin else []
        user = user or self.env.create_user(name, global_name=name)
        return Person(self, guild.add_member(user, roles=roles), user, channel)

    def clock(self):
        """The clock of the bot's machine."""
        return discords_clock() + self.clock_error

    def set_clock(self, by):
        self.clock_error += by

    async def restart(self, after=0, zone=None, **shards):
        """`after` is how many seconds the bot stays off, and `zone` its new time zone."""
        zone = zone or self.services.calendar.zone
        old, random, web_url = self.bot, self.services.random, self.services.web_url
        if after:
            await old.upkeep.stop()
            await old.services.jobs.stop()
            await self.wait(after)
        self.bot = await start_bot(
            self.path, random, self.sleep, web_url, self.clock, zone, **shards
        )
        await self.env.restart_bot(self.bot)
        await old.services.close()

    async def sleep(self, seconds):
        """A background job's wait, which the simulator must not hold a click for."""
        await self.env.external_wait(asyncio.sleep(seconds), reason="a job is not yet due")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def sql(self, statement, *values):
        return self.connection.execute(statement, values).fetchall()


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component["accessory"]] if "accessory" in component else [])


class Seen:
    """A message, as it stands whenever it is looked at."""

    def __init__(self, world, message):
        self.world = world
        self.channel_id, self.id = message.channel_id, message.id

    @property
    def message(self):
        stored = self.world.env.backend.get_message(self.channel_id, self.id)
        return simcord.ResponseMessage(self.world.env, stored)

    @property
    def is_deleted(self):
        return self.id not in self.world.env.backend.messages[self.channel_id]

    def parts(self, kind):
        return [part for part in walk(self.message.components) if part["type"] == kind]

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def text(self):
        """The words as they read, so without the code marks around cards or the ids of commands."""
        text = re.sub(r"<(/[\w -]+):\d+>", r"`\1`", self.markdown.replace("\ufe0e", ""))
        return re.sub("`([^`\n]*[♣♦♥♠])`", r"\1", text)

    @property
    def markdown(self):
        return "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def labels(self):
        return [button["label"] for button in self.parts(BUTTON)]

    @property
    def rows(self):
        rows = [part["components"] for part in self.parts(1)]
        return [[item.get("label", "▾") for item in row] for row in rows]

    @property
    def enabled(self):
        return [button["label"] for button in self.parts(BUTTON) if not button.get("disabled")]

    @property
    def options(self):
        return {
            option["label"].replace("\ufe0e", ""): option["value"]
            for option in self.parts(SELECT)[0]["options"]
        }

    @property
    def picture(self):
        files = self.message.attachments
        return self.world.env.backend.cdn.get(files[0].url) if files else None

    @property
    def alt(self):
        return self.alts[0]

    @property
    def alts(self):
        return [gallery["items"][0]["description"] for gallery in self.parts(GALLERY)]


class Person:
    """Someone at a keyboard. `screen` is the last message that answered them.

    They press Start on a welcome at once, unless `reads_welcome` is set.
    """

    def __init__(self, world, actor, user, channel):
        self.world, self.actor, self.user, self.channel = world, actor, user, channel
        self.id = user.id
        self.screen = None
        self.reads_welcome = False

    def word(self, english):
        """In the language of their Discord."""
        return language_for(self.world.locales.get(self.id)).messages.gettext(english)

    def in_dm(self):
        return Person(self.world, self.user, self.user, None)

    async def slash(self, name, /, **options):
        where = [self.channel] if self.channel else []
        self._saw(await self.actor.slash(*where, name, **options))
        return await self._past_welcome()

    async def press(self, label, on=None, nth=0):
        on = on or self.screen
        button = [button for button in on.parts(BUTTON) if button["label"] == label][nth]
        self._saw(await self.actor.click(on.message, custom_id=button["custom_id"]), on)
        return await self._past_welcome()

    async def press_all(self, *labels):
        for label in labels:
            await self.press(label)
        return self.screen

    async def choose(self, label, on=None):
        on = on or self.screen
        return await self.pick(on.options[label], on)

    async def pick(self, value, on=None):
        on = on or self.screen
        custom_id = on.parts(SELECT)[0]["custom_id"]
        return self._saw(await self.actor.select(on.message, [value], custom_id=custom_id), on)

    async def type_moves(self, text):
        await self.press("Menu")
        form = await self.actor.click(self.screen.message, label="Type moves")
        return self._saw(await self.actor.submit_modal(form, {"text": text}), self.screen)

    async def switch(self, setting):
        """Flip a setting, by its title."""
        before, page = self.screen, await self.slash("solitaire settings")
        button = next(each for each in page.parts(BUTTON) if setting in each["label"])
        await self.actor.click(page.message, custom_id=button["custom_id"])
        self.screen = before
        return page

    async def saved(self):
        """The game that this person last touched, hidden cards and all."""
        ((game,),) = self.world.sql(
            "SELECT id FROM games WHERE id IN (SELECT game FROM touched WHERE player = ?)"
            " ORDER BY last_at DESC, id DESC LIMIT 1",
            self.id,
        )
        return await games.load(self.world.services.database.read, game)

    async def solution(self):
        game = (await self.saved()).game
        return solve(game.rules, game.position, Budget(5000)).moves

    async def sit_at(self, solitaire, position, **options):
        """A new game, rearranged into a position that would take long to reach."""
        await self.slash(f"{solitaire} new", **options)
        self.world.sql(
            "UPDATE games SET position = ?, line = '' WHERE id = (SELECT max(id) FROM games)",
            write_position(position),
        )
        return await self.slash(f"{solitaire} resume")

    async def win(self):
        """Type a solution of the game last touched. With auto-move on, that takes a few tries."""
        for _ in range(200):
            saved = await self.saved()
            if saved.game.outcome:
                return self.screen
            moves = write_moves(as_typed(saved, await self.solution()))
            await self.slash(f"{saved.deal.variant.solitaire.key} move", moves=moves)
        raise AssertionError("The game was not won.")

    async def play(self, move):
        """Make a move with the controls alone, by the shortest way that they offer."""
        written = write_move(move)
        if move in (DEAL, DRAW):
            return await self.press(written.capitalize())
        for button in self.screen.parts(BUTTON):
            if button["custom_id"].endswith(f":{written}"):
                return await self.press(button["label"])
        source, target = write_pile(move.source), write_pile(move.target)
        for narrower in ("pick", f"pick {source}", f"pick {source} {target}"):
            if written in self.screen.options.values():
                break
            await self.pick(narrower)
        return await self.pick(written)

    async def _past_welcome(self):
        if self.word("Start") in self.screen.labels and not self.reads_welcome:
            await self.press(self.word("Start"))
        return self.screen

    def _saw(self, result, pressed=None):
        assert result.acknowledged
        answer = (result.followups or [result.response])[-1]
        self.result = result
        self.screen = Seen(self.world, answer) if answer else pressed
        return self.screen


def as_typed(saved, solution):
    """The moves of a solution to type, for as long as auto-move keeps to it."""
    if not saved.deal.options.auto_move:
        return solution
    rules, position, typed = saved.game.rules, saved.game.position, []
    while solution:
        made = with_auto_moves(rules, position, solution[:1])
        typed.append(solution[0])
        if solution[: len(made)] != made:
            break
        position, solution = play_all(rules, position, made), solution[len(made) :]
    return typed
