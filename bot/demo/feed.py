"""The WebSocket to one of the demo's tabs. It sends messages and the time, and receives acts."""

import asyncio
from contextlib import suppress

from aiohttp import web

from bot.demo.acts import Acts
from bot.demo.changes import Watcher
from bot.demo.descriptions import describe_message, describe_viewpoint
from bot.demo.locales import locales
from bot.demo.simulation import TICK, Simulation


class Feed:
    def __init__(self, simulation: Simulation, socket: web.WebSocketResponse) -> None:
        self._simulation, self._socket = simulation, socket
        self._watcher = Watcher(simulation.env.backend)

    async def run(self, locale: str) -> None:
        """Send the tab its messages and answer its acts, until the tab or the demo closes."""
        await self._simulation.receive_visitor(locale)
        with suppress(ConnectionError):
            await self._welcome(locale)
            updates = asyncio.create_task(self._keep_updating())
            try:
                await self._answer_acts()
            finally:
                updates.cancel()

    async def _welcome(self, locale: str) -> None:
        simulation = self._simulation
        messages = self._watcher.look().written
        await self._socket.send_json(
            {
                "kind": "welcome",
                "time": simulation.time,
                "locale": locale,
                "locales": {tag: language.name for tag, language in locales().items()},
                "viewpoints": [
                    describe_viewpoint(simulation, viewpoint)
                    for viewpoint in simulation.server.viewpoints
                ],
                "messages": [describe_message(simulation, message) for message in messages],
            }
        )

    async def _answer_acts(self) -> None:
        acts = Acts(self._simulation)
        async for frame in self._socket:
            if frame.type is not web.WSMsgType.TEXT:
                return
            answer = await acts.carry_out(frame.data)
            # Update first, so that the page has all of the act's changes before its answer.
            await self._update()
            await self._socket.send_json({"kind": "answer", **answer})

    async def _keep_updating(self) -> None:
        """Send the tab the time and any changed messages, every `TICK` seconds.

        This goes on during an act too, since the bot shows a progress note during a slow one.
        """
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(TICK)
                await self._update()

    async def _update(self) -> None:
        written, deleted = self._watcher.look()
        await self._socket.send_json(
            {
                "kind": "update",
                "time": self._simulation.time,
                "written": [describe_message(self._simulation, message) for message in written],
                "deleted": [str(message) for message in deleted],
            }
        )
