"""The screen for a game as it stands: its table, or its ending with all that it earned."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.screens import daily
from bot.screens.badges import earned_earlier, just_earned
from bot.screens.ending import ending
from bot.screens.points import earnings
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
from engine.game import Outcome


async def show(
    request: Request, saved: SavedGame, notice: str = "", offers: Sequence[Button] = ()
) -> Screen:
    services, player = request.services, request.player
    if not saved.game.outcome:
        if saved.kind.anyone_moves:
            notice = f"{last_move(await together.movers(services, saved))}\n{notice}".strip()
        return table(replace(saved, seen_at=services.clock()), notice, offers=offers)
    await members.note_present(services, player)
    extra_blocks: list[Block] = []
    figures = []
    if saved.game.outcome is Outcome.WON:
        earned = await points.earnings(services, saved, player.guild)
        extra_blocks += [earnings(saved, earned), *await _badges(request, saved)]
        figures = [(f"{earned.points:,}", "points")] if earned.points else []
    extra_blocks += await _rivals(request, saved)
    extra_blocks += [Row(offers)] if offers else []
    return ending(await vouching.with_secrecy(services, saved), notice, extra_blocks, figures)


async def _badges(request: Request, saved: SavedGame) -> list[Block]:
    earned = await badges.earned_by(request.services, saved)
    if not earned:
        return []
    if not saved.just_ended:
        return [earned_earlier(earned)]
    return await asyncio.to_thread(just_earned, earned, as_text=saved.settings.text_mode)


async def _rivals(request: Request, saved: SavedGame) -> list[Block]:
    """Who else played these cards, and how they did."""
    if day := saved.seat.day:
        standing = await daily_standings.standing(request.services, request.player, saved, day)
        return await asyncio.to_thread(daily.finish, saved, day, standing)
    if saved.kind.anyone_moves:
        return credits(saved, await together.movers(request.services, saved))
    # A race may have been erased since. The attempt at it is still a game.
    race = saved.seat.race and await race_standings.standings(request.services, saved.seat.race)
    return at_an_ending(race, saved.seat.player) if race else []
