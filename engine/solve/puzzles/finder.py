"""Playing random Spider games, and searching their tables for puzzles."""

import random
from collections.abc import Iterable

import numpy as np

from engine.cards import RANKS, Cards
from engine.puzzles.goal import Aim, Goal
from engine.solve.puzzles.board import BOARD, EVERY_SUIT, LANE, SUIT, WIDTH, bit_of, table_of
from engine.solve.puzzles.player import GAME, exchange, play_on
from engine.solve.puzzles.shortest import AIMS, Answers, answers, deepen, new_search
from engine.table import Table

PATIENCE = (8, 16, 32)
"""The choices for how many failed tries in a row a game's player makes before it deals."""
STEPS = 20_000
"""The most search steps for one table. Finding another table is quicker than searching longer."""
EXCHANGE_TRIES = 50


class Finder:
    """Plays random games and searches their tables for one kind of goal.

    It holds mutable arrays, so each thread needs its own.
    """

    def __init__(self, deck: Cards, aim: Aim, chance: random.Random) -> None:
        self.goal = Goal(aim)
        self._chance = chance
        self._board, self._spare = np.zeros(2, BOARD)
        self._search, self._plies = new_search()
        self._exchanged = (0, 0)
        # No deal number is shuffled here, so a puzzle tells nothing about anyone's game.
        self._game = np.zeros(1, GAME)[0]
        self._game["deck"] = [bit_of(card) for card in deck]
        self._game["dice"] = chance.getrandbits(62)
        if aim is Aim.BUILD:
            self._game["favourite"] = SUIT << chance.choice(deck).suit * LANE

    @property
    def table(self) -> Table:
        return table_of(self._board)

    def new_game(self) -> None:
        self._game["dealt"], self._game["patience"] = 0, self._chance.choice(PATIENCE)

    def play_on(self, most_moves: int) -> bool:
        """Play on to the next table that has at most `most_moves` legal moves.

        Returns False if the game ends first.
        """
        while play_on(self._game, self._board, self._spare, most_moves):
            if self.goal.aim is not Aim.UNCOVER:
                return True
            slot = self._chance.randrange(WIDTH)
            if self._board["down"][slot]:
                self.goal = Goal(Aim.UNCOVER, slot)
                return True
        return False

    def exchange(self, ranks: Iterable[int] = RANKS) -> bool:
        """Swap an end card that no move has used for an unseen card of one of `ranks`.

        Returns False if no such swap was found.
        """
        wanted = EVERY_SUIT * sum(1 << rank for rank in set(ranks))
        places = np.flatnonzero(self._game["deck"] & wanted).tolist()
        for _ in range(EXCHANGE_TRIES):
            self._exchanged = self._chance.randrange(WIDTH), self._chance.choice(places)
            if exchange(self._game, self._board, *self._exchanged):
                return True
        return False

    def exchange_back(self) -> None:
        exchange(self._game, self._board, *self._exchanged)

    def answers(self, fewest: int, most: int) -> Answers | None:
        """Return the current table's shortest answers, if they have `fewest` to `most` moves.

        Returns None if they are shorter or longer, or if the search runs out of steps.
        """
        search = self._search
        search["aim"], search["slot"], search["steps"] = AIMS[self.goal.aim], self.goal.slot, STEPS
        length = deepen(search, self._plies, self._board, fewest, most)
        return answers(search, length) if length else None
