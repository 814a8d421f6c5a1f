"""The screen for a game as it stands: its table, or its ending with all that it earned."""

from contextlib import suppress

from bot import challenges
from bot.refusal import Refusal
from bot.screens.challenge import standings
from bot.screens.ending import ending
from bot.screens.screen import Block, Screen
from bot.screens.table import table
from bot.store.saved import SavedGame
from bot.ui.visit import Visit


async def show(visit: Visit, saved: SavedGame, notice: str = "") -> Screen:
    if not saved.game.outcome:
        return table(saved, notice)
    spoils: list[Block] = []
    if saved.seat.challenge:
        # A challenge goes when its poster's games are erased; the attempt is still a game.
        with suppress(Refusal):
            challenge = await challenges.standings(visit.services, saved.seat.challenge)
            spoils.append(standings(challenge, saved.seat.player))
    return ending(saved, notice, spoils)
