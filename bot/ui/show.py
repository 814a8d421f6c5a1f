"""The screen for a game as it stands: its table, or its ending with all that it earned."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.screens import daily
from bot.screens.badges import just_earned
from bot.screens.challenges import standings
from bot.screens.ending import ending
from bot.screens.points import earnings
from bot.screens.screen import Block, Button, Row, Screen
from bot.screens.table import table
from bot.ui.request import Request
from bot.usecases import badges, challenges, daily_standings
from bot.usecases.payout import points_for
from engine.game import Outcome


async def show(
    request: Request, saved: SavedGame, notice: str = "", offers: Sequence[Button] = ()
) -> Screen:
    if not saved.game.outcome:
        if saved.is_closed(request.services.clock()):
            notice = f"{daily.UNRANKED}\n{notice}".strip()
        return table(saved, notice, offers=offers)
    points = points_for(saved)
    extra_blocks: list[Block] = []
    if saved.game.outcome is Outcome.WON:
        extra_blocks += [earnings(saved, points), *await _badges(request, saved)]
    extra_blocks += await _rivals(request, saved)
    extra_blocks += [Row(offers)] if offers else []
    return ending(saved, notice, extra_blocks, [(f"{points.total:,}", "points")] if points else [])


async def _badges(request: Request, saved: SavedGame) -> list[Block]:
    earned = await badges.earned_by(request.services, saved)
    as_text = saved.settings.text_mode
    return await asyncio.to_thread(just_earned, earned, as_text=as_text) if earned else []


async def _rivals(request: Request, saved: SavedGame) -> list[Block]:
    """How others did with the same cards."""
    if day := saved.seat.day:
        standing = await daily_standings.standing(request.services, request.player, saved, day)
        return await asyncio.to_thread(daily.finish, saved, day, standing)
    if saved.seat.challenge:
        # A challenge goes when its poster's games are erased; the attempt is still a game.
        with suppress(Refusal):
            challenge = await challenges.standings(request.services, saved.seat.challenge)
            return [standings(challenge, saved.seat.player)]
    return []
