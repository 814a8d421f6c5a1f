"""The screen for a game as it stands: its table, or its ending with all that it earned."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.screens import daily
from bot.screens.badges import earned_earlier, just_earned
from bot.screens.ending import ending
from bot.screens.points import NOT_HERE, earnings
from bot.screens.races import at_an_ending
from bot.screens.screen import Block, Button, Row, Screen
from bot.screens.table import table
from bot.screens.together import credits, last_move
from bot.ui.request import Request
from bot.usecases import (
    badges,
    daily_standings,
    members,
    points,
    race_standings,
    together,
    vouching,
)
from bot.usecases.services import Services
from engine.game import Outcome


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
    if not saved.game.outcome:
        if saved.kind.anyone_moves:
            notice = f"{last_move(await together.movers(services, saved))}\n{notice}".strip()
        return table(replace(saved, seen_at=services.clock()), notice, offers=offers)
    extra_blocks: list[Block] = []
    figures = []
    won = saved.game.outcome is Outcome.WON
    if won and public and await vouching.is_hidden(services, saved, guild):
        extra_blocks.append(NOT_HERE)
    elif won:
        earned = await points.earnings(services, saved, guild)
        extra_blocks += [earnings(saved, earned), *await _badges(services, saved)]
        figures = [(f"{earned.points:,}", "points")] if earned.points else []
    extra_blocks += await _rivals(services, saved, guild)
    extra_blocks += [Row(offers)] if offers else []
    return ending(await vouching.with_secrecy(services, saved), notice, extra_blocks, figures)


async def _badges(services: Services, saved: SavedGame) -> list[Block]:
    earned = await badges.earned_by(services, saved)
    if not earned:
        return []
    if not saved.just_ended:
        return [earned_earlier(earned)]
    return await asyncio.to_thread(just_earned, earned, as_text=saved.settings.text_mode)


async def _rivals(services: Services, saved: SavedGame, guild: int | None) -> list[Block]:
    """Who else played these cards, and how they did."""
    if day := saved.seat.day:
        standing = await daily_standings.standing(services, saved, day, guild)
        return await asyncio.to_thread(daily.finish, saved, day, standing)
    if saved.kind.anyone_moves:
        return credits(saved, await together.movers(services, saved))
    # A race may have been erased since. The attempt at it is still a game.
    race = saved.seat.race and await race_standings.standings(services, saved.seat.race)
    return at_an_ending(race, saved.seat.player) if race else []
