"""Someone at a keyboard, who sees only what the bot sends."""

import re
from typing import NamedTuple

from tests.support.loopback import payloads
from tests.support.loopback.exchange import Exchange
from tests.support.loopback.messages import BUTTON, SELECT, buttons_of, walk
from tests.support.loopback.payloads import Json
from tests.support.loopback.stand_in import StandIn

COMMAND, COMPONENT, SUBCOMMAND = 2, 3, 1
USER_OPTION, CHANNEL_OPTION = 6, 7


class Place(NamedTuple):
    game: int
    revision: int


class Person:
    def __init__(self, discord: StandIn, number: int, guild: int = payloads.GUILDS[0]) -> None:
        self.discord, self.id, self.guild = discord, number, guild
        self.channel = 1
        self.table: Json = payloads.blank_message("0", 0)
        """The last message that showed them a game."""

    @property
    def buttons(self) -> dict[str, str]:
        return buttons_of(self.table)

    @property
    def place(self) -> Place | None:
        return place_of(self.table)

    async def slash(self, name: str, /, **options: object) -> Exchange:
        group, verb = name.split()
        command = next(each for each in self.discord.api.commands if each["name"] == group)
        under = next(each for each in command["options"] if each["name"] == verb)
        kinds = {option["name"]: option["type"] for option in under.get("options", ())}
        given = [{"name": key, "type": kinds[key], "value": options[key]} for key in options]
        chosen = {"name": verb, "type": SUBCOMMAND, "options": given}
        data = {"id": command["id"], "name": group, "type": 1, "options": [chosen]}
        if any(option["type"] == CHANNEL_OPTION for option in given):
            known = self.discord.channels.get(int(str(options["channel"])))
            channel = known.payload() if known else payloads.channel(self.guild)
            channel["permissions"] = payloads.ADMINISTRATOR
            data["resolved"] = {"channels": {channel["id"]: channel}}
        for other in (str(option["value"]) for option in given if option["type"] == USER_OPTION):
            data["resolved"] = {"users": {other: payloads.user(int(other), f"Player {other}")}}
        return await self.see(await self._send(COMMAND, data, None))

    async def press(self, label: str, on: Json | None = None) -> Exchange:
        return await self.see(await self.begin_press(label, on))

    async def begin_press(self, label: str, on: Json | None = None) -> Exchange:
        on = on or self.table
        data = {"component_type": BUTTON, "custom_id": buttons_of(on)[label]}
        return await self._send(COMPONENT, data, on)

    async def link_to_browser(self) -> str:
        page = (await self.press("Open in browser")).message or {}
        return str(next(part["url"] for part in walk(page["components"]) if "url" in part))

    async def choose_first(self, on: Json) -> Exchange:
        select = next(part for part in walk(on["components"]) if part["type"] == SELECT)
        values = [select["options"][0]["value"]]
        data = {"component_type": SELECT, "custom_id": select["custom_id"], "values": values}
        return await self.see(await self._send(COMPONENT, data, on))

    async def see(self, exchange: Exchange) -> Exchange:
        try:
            await exchange.wait()
        finally:
            if exchange.message and place_of(exchange.message):
                self.table = exchange.message
        if exchange.message and "Start" in buttons_of(exchange.message):
            return await self.press("Start", on=exchange.message)
        return exchange

    async def _send(self, kind: int, data: Json, on: Json | None) -> Exchange:
        user = payloads.user(self.id, f"Player {self.id}")
        interaction = payloads.interaction(kind, data, user, self.guild, on)
        channel = payloads.channel(self.guild, self.channel)
        return await self.discord.send(interaction | {"channel": channel})


def place_of(message: Json) -> Place | None:
    """The game and revision that a message's buttons were drawn for."""
    for action in buttons_of(message).values():
        if found := re.match(r"(?:menu|back|again|resume):(\d+):(\d+)", action):
            return Place(int(found[1]), int(found[2]))
    return None
