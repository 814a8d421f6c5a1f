"""Spider's review by win chance, and trying one of its mistakes again."""

import asyncio
from dataclasses import dataclass

from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.runtime.workers import Queue
from bot.store import games
from bot.store.review import WIN_CHANCE
from bot.usecases.review import load_or_make, open_to_study, play_after
from bot.usecases.services import Player, Services
from engine.advice import Advice
from engine.explain.choices import ChanceReview, Mistake
from engine.explain.line_of_play import LineOfPlay, line_of_play
from engine.language import Phrase
from engine.rules import play_all
from engine.solve.chance import has_chance, review_choices
from engine.table import Table


@dataclass(frozen=True)
class Chances:
    saved: SavedGame
    played: LineOfPlay
    review: ChanceReview

    def mistake(self, nth: int) -> Mistake:
        if not 0 <= nth < len(self.review.mistakes):
            raise Refusal(Phrase("That mistake is not in this game's review."))
        return self.review.mistakes[nth]

    def table(self, position: int) -> Table:
        game = self.saved.game
        return play_all(game.rules, game.start, self.played.moves[:position]).table

    def number(self, position: int) -> int:
        """Of the move made from a position, as the table counted it."""
        return self.played.numbers[position + 1]


def has_chances(saved: SavedGame, played: LineOfPlay) -> bool:
    """Whether it is a game of Spider with a move of its own to look at."""
    return has_chance(saved.game.rules) and played.numbers[-1] > 0


async def chances(
    services: Services, player: int, game: int, queue: Queue | None = None
) -> Chances | None:
    """The review of a finished game, if it `has_chances`."""
    saved = await open_to_study(services, player, game)
    turns = await games.log(services.database.report, saved)
    played = await asyncio.to_thread(line_of_play, turns)
    if not has_chances(saved, played):
        return None

    def search() -> ChanceReview:
        return review_choices(saved.game, turns, hint_sees_all=saved.kind.hint_keeps_win)

    found = await load_or_make(services, player, saved, WIN_CHANCE, search, queue)
    return Chances(saved, played, found)


async def required(services: Services, player: int, game: int) -> Chances:
    found = await chances(services, player, game)
    if not found:
        raise Refusal(Phrase("That game has no win chance to review."))
    return found


async def try_again(services: Services, player: Player, game: int, nth: int) -> SavedGame:
    """A practice game that starts just before a mistake. Its Hint gives the better line."""
    found = await required(services, player.id, game)
    mistake = found.mistake(nth)
    opening, advice = found.played.moves[: mistake.at], Advice(plan=mistake.better)
    return await play_after(services, player, found.saved, opening, advice)
