"""The screen for a game as it stands: its table, or its ending with all that it earned."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.screens import daily
from bot.screens.badges import earned_earlier, just_earned
from bot.screens.challenges import standings
from bot.screens.ending import ending
from bot.screens.points import earnings
from bot.screens.screen import Block, Button, Row, Screen
from bot.screens.table import table
from bot.ui.request import Request
from bot.usecases import badges, challenges, daily_standings, members, points, vouching
from engine.game import Outcome


async def show(
    request: Request, saved: SavedGame, notice: str = "", offers: Sequence[Button] = ()
) -> Screen:
    services, player = request.services, request.player
    if not saved.game.outcome:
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
