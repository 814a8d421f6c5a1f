"""The demo's first screen: each player's Home, and a table below the first player's Home.

The simulated players really run the commands, so the bot answers as it would to anyone.
"""

import simcord
from simcord.backend.models import Message

from bot.demo.locales import DEFAULT_LOCALE
from bot.demo.server import Server
from bot.model.subjects import Hello
from bot.store import notes, posts
from bot.usecases import deals
from bot.usecases.services import Services
from engine.games.catalog import SPIDER

LAST_LOCALE = "locale of the demo's last visitor"


async def last_locale(services: Services) -> str | None:
    """Return the locale of the demo's last visitor, or None before the first visit."""
    return await notes.read(services.database.read, LAST_LOCALE)


class Opening:
    def __init__(self, env: simcord.Env, server: Server, services: Services) -> None:
        self._backend, self._server, self._services = env.backend, server, services

    async def show_homes(self) -> None:
        for player in self._server.players:
            await player.slash(self._server.channel, "solitaire play")

    async def show_in(self, locale: str) -> None:
        """Switch the demo to `locale`, and redraw the first screen in it if that is still shown.

        The first visit also deals a game. Call this inside `Simulation.turn(locale)`.
        """
        before = await last_locale(self._services)
        if locale == before:
            return
        await self._set_servers_locale(locale, before or DEFAULT_LOCALE)

        # Discord never translates an answer that it has shown, so the players must ask again.
        first, channel = self._server.players[0], self._server.channel
        shown = self._private_messages()
        commands = [(message.interaction_metadata or {}).get("name") for message in shown]
        has_game = await deals.ordinary_game(self._services, first.id, SPIDER) is not None
        match commands:
            case ["solitaire", "solitaire"]:
                await self._replace_with_homes(shown)
                if before is None:
                    await first.slash(channel, "spider new", suits=1)
            case ["solitaire", "solitaire", "spider"] if has_game:
                await self._replace_with_homes(shown)
                await first.slash(channel, "spider resume")

    async def _set_servers_locale(self, locale: str, before: str) -> None:
        """Record the visitor's locale, and make it the server's if it differs from `before`.

        The greeting and the daily post are in the server's language, so both are then redrawn.
        """
        guild = self._server.guild.id
        async with self._services.database.write() as sql:
            await notes.write(sql, LAST_LOCALE, locale)
            if locale != before:
                self._backend.edit_guild(guild, {"preferred_locale": locale})
                await posts.changed(sql, Hello())
                await posts.day_changed(sql, guild)
        self._services.jobs.wake()

    def _private_messages(self) -> list[Message]:
        messages = self._backend.messages[self._server.channel.id].values()
        return [message for message in messages if message.is_ephemeral]

    async def _replace_with_homes(self, messages: list[Message]) -> None:
        for message in messages:
            self._backend.delete_message(message.channel_id, message.id)
        await self.show_homes()
