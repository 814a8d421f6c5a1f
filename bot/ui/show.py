"""The screen for a game as it stands: its table, or its ending with all that it earned."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from bot import challenges, placings, stats
from bot.calendar import is_ranked
from bot.payout import points_for
from bot.refusal import Refusal
from bot.screens import daily
from bot.screens.badges import just_earned
from bot.screens.challenge import standings
from bot.screens.ending import ending
from bot.screens.points import earnings
from bot.screens.screen import Block, Button, Row, Screen
from bot.screens.table import table
from bot.store.saved import SavedGame
from bot.ui.visit import Visit
from engine.game import Outcome


async def show(
    visit: Visit, saved: SavedGame, notice: str = "", offers: Sequence[Button] = ()
) -> Screen:
    if not saved.game.outcome:
        if saved.seat.day and not is_ranked(saved.seat.day, visit.services.clock()):
            notice = f"{daily.UNRANKED}\n{notice}".strip()
        return table(saved, notice, offers=offers)
    points = points_for(saved)
    spoils: list[Block] = []
    if saved.game.outcome is Outcome.WON:
        spoils += [earnings(saved, points), *await _badges(visit, saved)]
    spoils += await _rivals(visit, saved)
    spoils += [Row(offers)] if offers else []
    return ending(saved, notice, spoils, [(f"{points.total:,}", "points")] if points else [])


async def _badges(visit: Visit, saved: SavedGame) -> list[Block]:
    badges = await stats.badges_from(visit.services, saved)
    as_text = saved.settings.text_mode
    return await asyncio.to_thread(just_earned, badges, as_text=as_text) if badges else []


async def _rivals(visit: Visit, saved: SavedGame) -> list[Block]:
    """How others did with the same cards."""
    if day := saved.seat.day:
        placing = await placings.placing(visit.services, visit.player, saved, day)
        return await asyncio.to_thread(daily.finish, saved, day, placing)
    if saved.seat.challenge:
        # A challenge goes when its poster's games are erased; the attempt is still a game.
        with suppress(Refusal):
            challenge = await challenges.standings(visit.services, saved.seat.challenge)
            return [standings(challenge, saved.seat.player)]
    return []
