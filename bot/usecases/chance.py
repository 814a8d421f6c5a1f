"""Loads Spider's review by win chance, and starts a practice game just before a mistake."""

import asyncio
from dataclasses import dataclass

from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.runtime.workers import Queue
from bot.store import games
from bot.store.review import WIN_CHANCE
from bot.usecases.review import load_finished, load_or_make, play_after
from bot.usecases.services import Player, Services
from engine.advice import Advice
from engine.explain.choices import ChanceReview, Mistake
from engine.explain.line_of_play import LineOfPlay, Press, line_of_play
from engine.language import Phrase
from engine.rules import play_all
from engine.solve.chance import has_chance, review_choices
from engine.table import Table


@dataclass(frozen=True)
class Chances:
    """A finished Spider game, with its moves and its review by win chance."""

    saved: SavedGame
    played: LineOfPlay
    review: ChanceReview

    def mistake(self, nth: int) -> Mistake:
        if not 0 <= nth < len(self.review.mistakes):
            raise Refusal(Phrase("That mistake is not in this game's review."))
        return self.review.mistakes[nth]

    def tables(self, press: Press) -> list[Table]:
        """The table before a press, and after each of its moves."""
        game = self.saved.game
        start = play_all(game.rules, game.start, self.played.moves[: press.start])
        return game.tables_along(start, press.moves)

    def number(self, position: int) -> int:
        """The number that the review gives the press made at a position: that of its first move."""
        return self.played.numbers[self.played.press_at(position).start + 1]


def has_chances(saved: SavedGame, played: LineOfPlay) -> bool:
    """Whether a game has a review by win chance: it is Spider, with a move that was not copied."""
    return has_chance(saved.game.rules) and played.numbers[-1] > 0


async def chances(
    services: Services, player: int, game: int, queue: Queue | None = None
) -> Chances | None:
    """Load or work out a finished game's review by win chance. Returns None if it has none."""
    saved = await load_finished(services, player, game)
    turns = await games.log(services.database.report, saved)
    played = await asyncio.to_thread(line_of_play, turns)
    if not has_chances(saved, played):
        return None

    def search() -> ChanceReview:
        return review_choices(saved.game, turns, hint_sees_all=saved.kind.hint_keeps_win)

    found = await load_or_make(services, player, saved, WIN_CHANCE, search, queue)
    return Chances(saved, played, found)


async def required(services: Services, player: int, game: int) -> Chances:
    """Like `chances`, but raises `Refusal` if the game has no review by win chance."""
    found = await chances(services, player, game)
    if not found:
        raise Refusal(Phrase("That game has no win chance to review."))
    return found


async def try_again(services: Services, player: Player, game: int, nth: int) -> SavedGame:
    """Start a practice game just before the `nth` mistake, in which Hint gives the better line."""
    found = await required(services, player.id, game)
    mistake = found.mistake(nth)
    opening, advice = found.played.moves[: mistake.at], Advice(plan=mistake.better)
    return await play_after(services, player, found.saved, opening, advice)
