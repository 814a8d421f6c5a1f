"""The simulated members of a server that `benchmarks.months` plays, of mixed skill and habits."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from bot.model.saved_game import SavedGame
from bot.store import daily as stored
from bot.usecases import daily, deals, play, puzzles
from bot.usecases.game_access import Click, load_own
from bot.usecases.services import Agreed, Player, Services
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.notation import write_moves
from engine.puzzles.attempt import Attempt

USUAL_SECONDS = {"spider": 700, "klondike": 330, "freecell": 380}
MOST_TRIES = 5


class PendingGame(NamedTuple):
    """A game in progress: how long it will take, and the function that plays it."""

    seconds: float
    finish: Callable[[Services], Awaitable[object]]


@dataclass
class Regular:
    """A simulated member of a server."""

    name: str
    keenness: float
    """The probability that the member comes on a given day."""
    appetite: float
    """The probability that the member plays each Daily Deal, on a day when they come."""
    skill: float
    """The probability of winning a deal. Skill also makes for quicker games and better puzzling."""
    days: int = 0
    """How many days the member has come so far."""
    plays_dailies: bool = True
    """If false, the member skips the dailies and wins one game of one-suit Spider on each visit."""

    def join(self, player: Player, seed: int) -> None:
        self._player = player._replace(agreed=Agreed(start=True))
        self._luck = Random(f"{self.name} {seed}")

    async def begin(self, services: Services, day: date) -> list[PendingGame]:
        """If the member comes today, play the puzzle and return the games still to be played."""
        if self._luck.random() > self.keenness:
            return []
        self.days += 1
        if not self.plays_dailies:
            return [PendingGame(USUAL_SECONDS["spider"], self._win_one_suit)]
        await self._try_puzzle(services, day)
        games = []
        for key, solitaire in SOLITAIRES.items():
            if self._luck.random() < self.appetite:
                saved = await daily.open_deal(services, self._player, solitaire, day)
                pace = (1.6 - self.skill) * self._luck.uniform(0.7, 1.5)
                games.append(PendingGame(USUAL_SECONDS[key] * pace, partial(self._end, saved, day)))
        return games

    async def _win_one_suit(self, services: Services) -> None:
        saved = await deals.new_game(services, self._player, VARIANTS["spider-1"])
        click = Click(self._player, saved.at)
        await play.type_at_table(services, click, write_moves(saved.advice.line))

    async def _try_puzzle(self, services: Services, day: date) -> None:
        saved = await daily.open_puzzle(services, self._player, day)
        answer, grade = saved.attempt.puzzle.answer, saved.attempt.puzzle.grade
        steps: list[Callable[[Attempt], Attempt]] = []
        for _ in range(MOST_TRIES):
            if self._luck.random() < self.skill + 0.3 - 0.1 * grade:
                steps += [partial(Attempt.play, move=move) for move in answer]
                break
            steps += [partial(Attempt.play, move=answer[0]), Attempt.restart]
        for revision, step in enumerate(steps):
            click = puzzles.PuzzleClick(self._player.id, saved.id, revision)
            await puzzles.change(services, click, step)

    async def _end(self, saved: SavedGame, day: date, services: Services) -> None:
        """Win the Daily Deal, or play part of its solution and then resign or leave it open."""
        roll = self._luck.random()
        deal = await stored.deal(services.database.read, day, saved.deal.variant.solitaire)
        assert deal
        _, solution = deal
        length = len(solution)
        if roll >= self.skill:
            # Not too few: the bot refuses a line if auto-move has already played all of it.
            length = self._luck.randrange(length // 4, length)
        click = Click(self._player, saved.at)
        await play.type_at_table(services, click, write_moves(solution[:length]))
        saved = await load_own(services, self._player.id, saved.id)
        if not saved.game.outcome and roll < 0.9:
            await play.resign(services, Click(self._player, saved.at))


TWELVE = [
    Regular("keen_expert", 1.0, 0.95, 0.9),
    Regular("keen_average", 0.95, 0.8, 0.55),
    Regular("keen_puzzler", 0.95, 0.0, 0.8),
    Regular("keen_beginner", 0.9, 0.5, 0.25),
    Regular("often_expert", 0.6, 0.7, 0.85),
    Regular("often_average", 0.6, 0.5, 0.5),
    Regular("one_suit_fan", 1.0, 0.0, 0.3, plays_dailies=False),
    Regular("weekend_expert", 0.3, 0.9, 0.95),
    Regular("weekend_average", 0.3, 0.5, 0.5),
    Regular("rare_beginner", 0.2, 0.3, 0.2),
    Regular("rare_puzzler", 0.2, 0.0, 0.3),
    Regular("visitor", 0.05, 0.5, 0.4),
]
PAIR = [Regular("keen_expert", 0.95, 0.9, 0.85), Regular("often_beginner", 0.6, 0.3, 0.3)]
