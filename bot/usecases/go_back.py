"""Go back: taking back many turns with one choice, and reversing that."""

from bot.model.saved_game import SavedGame
from bot.usecases.game_access import Click, at_table, load_current
from bot.usecases.play import conclude
from bot.usecases.services import Services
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
    saved = await load_current(services, click, turns)
    with at_table(saved):
        later = saved.after(Turn(Act.FORWARD, services.clock(), back=turns))
    return await conclude(services, later)
