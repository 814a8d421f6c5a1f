"""What players earn who make no move of their own: whole games by Rescue alone, and by Hint alone.

`python -m benchmarks.fair_play [GAMES]`. It exits 1 if any of them earns a point.
"""

import asyncio
import sys
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from typing import TypeAlias

from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.runtime.workers import Workers
from bot.store import results
from bot.store.sqlite.database import Database
from bot.usecases import assist, deals, play
from bot.usecases.game_access import Click
from bot.usecases.services import Player, Services
from engine.catalog import VARIANTS
from engine.solve import solver

GAMES = 5
MOST_PRESSES = 600
GUILD = 1

Assist: TypeAlias = Callable[[Services, Click], Awaitable[SavedGame]]


async def _by_hint(services: Services, click: Click) -> SavedGame:
    hinted = await assist.hint(services, click)
    return await play.follow_hint(services, Click(click.player, *hinted.at))


async def _presses_to_win(services: Services, saved: SavedGame, helped: Assist) -> int | None:
    """Finish is free, so it is pressed as soon as it shows. None if the game is not won."""
    for presses in range(MOST_PRESSES):
        click = Click(saved.seat.player, *saved.at)
        if saved.can_finish and not saved.game.outcome:
            saved = await play.finish(services, click)
        if saved.game.outcome:
            return presses
        try:
            saved = await helped(services, click)
        except Refusal:
            break
    return None


async def measure(services: Services, games: int) -> int:
    print("variant     help    won  fewest presses  points")
    players, total = iter(range(1, sys.maxsize)), 0
    for key, variant in VARIANTS.items():
        for name, helped in (("Rescue", assist.rescue), ("Hint", _by_hint)):
            wins, points = [], 0
            for _ in range(games):
                saved = await deals.new_game(services, Player(next(players), name, GUILD), variant)
                if presses := await _presses_to_win(services, saved, helped):
                    wins.append(presses)
                points += await results.points_of(services.database.read, saved.id)
            print(f"{key:12}{name:6}{len(wins):5}{min(wins, default='–'):>16}{points:8}")
            total += points
    return total


async def _run(path: Path, games: int) -> int:
    database = await Database.open(path, durable=False)
    services = Services(database, Workers(), lambda: 0, Random(0))
    try:
        return await measure(services, games)
    finally:
        await services.close()


def main() -> None:
    solver.warm_up()
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(bool(asyncio.run(_run(Path(folder) / "spiderbot.db", games))))


if __name__ == "__main__":
    main()
