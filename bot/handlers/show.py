"""Building a game's current screen: its table, or its ending if it is over."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.handlers.request import Request
from bot.model.saved_game import SavedGame
from bot.model.settings import Settings
from bot.screens.ending import ending
from bot.screens.names import Names
from bot.screens.race_words import CALLED_OFF
from bot.screens.screen import Button, Screen
from bot.screens.table import table
from bot.screens.together import last_move
from bot.usecases import endings, members, races, together
from bot.usecases.services import Services
from engine.language import Words, say


async def show(
    request: Request, saved: SavedGame, notice: Words = "", offers: Sequence[Button] = ()
) -> Screen:
    if saved.game.outcome:
        await members.note_present(request.services, request.player)
    return await screen_of(
        request.services,
        saved,
        request.player.guild,
        notice,
        offers,
        public=request.on_post,
    )


async def screen_of(
    services: Services,
    saved: SavedGame,
    guild: int | None,
    notice: Words = "",
    offers: Sequence[Button] = (),
    *,
    public: bool,
) -> Screen:
    """Return a game's table or ending as it is shown in `guild`.

    It needs no request, so background jobs can use it to redraw a post.
    """
    if public and saved.kind.anyone_moves:
        saved = replace(saved, settings=Settings())
    if saved.game.outcome:
        over = await endings.game_over(services, saved, guild)
        return await asyncio.to_thread(ending, over, notice, offers, public=public)
    if how := await races.called_off(services, saved):
        notice = f"{CALLED_OFF[how]} {say('You can still finish this game.')}\n{notice}".strip()
    if not saved.kind.anyone_moves:
        return table(saved, notice, offers=offers)
    names = Names()
    news = f"{last_move(await together.movers(services, saved), names)}\n{notice}".strip()
    screen = table(saved, news, offers=offers)
    return screen._replace(names=names.players)
