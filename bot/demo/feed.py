"""The conversation with one browser tab: messages and the time go out, and acts come in."""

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
        """Until the tab or the demo closes."""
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
            # So when the page has its answer, it has all that the act changed.
            await self._update()
            await self._socket.send_json({"kind": "answer", **answer})

    async def _keep_updating(self) -> None:
        """Also during an act, since the bot shows a note while it works on a slow one."""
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
