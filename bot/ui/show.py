"""The screen for a game as it stands: its table, or its ending with all that it earned."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.model.settings import Settings
from bot.screens.ending import ending
from bot.screens.screen import Button, Screen
from bot.screens.table import table
from bot.screens.together import last_move
from bot.ui.request import Request
from bot.usecases import endings, members, together
from bot.usecases.services import Services


async def show(
    request: Request, saved: SavedGame, notice: str = "", offers: Sequence[Button] = ()
) -> Screen:
    if saved.game.outcome:
        await members.note_present(request.services, request.player)
    guild, public = request.player.guild, request.on_post
    return await screen_of(request.services, saved, guild, notice, offers, public=public)


async def screen_of(
    services: Services,
    saved: SavedGame,
    guild: int | None,
    notice: str = "",
    offers: Sequence[Button] = (),
    *,
    public: bool,
) -> Screen:
    """As it is seen in a server. Nobody need have asked for it."""
    if public and saved.kind.anyone_moves:
        saved = replace(saved, settings=Settings())
    if saved.game.outcome:
        over = await endings.game_over(services, saved, guild)
        screen = await asyncio.to_thread(ending, over, notice, offers, public=public)
        return screen._replace(names=[mover.player for mover in over.movers])
    if not saved.kind.anyone_moves:
        return table(saved, notice, offers=offers)
    movers = await together.movers(services, saved)
    screen = table(saved, f"{last_move(movers)}\n{notice}".strip(), offers=offers)
    return screen._replace(names=[mover.player for mover in movers])
