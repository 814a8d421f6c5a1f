"""Go back: taking back many turns with one choice, or redoing all that were taken back."""

import asyncio

from bot.model.saved_game import SavedGame
from bot.usecases.game_access import Click, at_table, load_current
from bot.usecases.play import conclude
from bot.usecases.services import Services
from engine.entered import redo_turn
from engine.game import MOST_TURNS
from engine.landmarks import Landmark, landmarks
from engine.turns import Act, Turn


async def places(services: Services, click: Click) -> tuple[SavedGame, list[Landmark]]:
    """The game, and the earlier positions that it offers."""
    saved = await load_current(services, click, MOST_TURNS)
    return saved, landmarks(saved.game)


async def back(services: Services, click: Click, turns: int) -> SavedGame:
    saved = await load_current(services, click, turns)
    with at_table(saved):
        earlier = saved.after(Turn(Act.UNDO, services.clock(), back=turns))
    return await conclude(services, earlier)


async def forward(services: Services, click: Click, turns: int) -> SavedGame:
    saved, now = await load_current(services, click, turns), services.clock()

    def redo_all() -> SavedGame:
        later = saved
        for _ in range(turns):
            later = later.after(redo_turn(later.game, now))
        return later

    with at_table(saved):
        later = await asyncio.to_thread(redo_all)
    return await conclude(services, later)
