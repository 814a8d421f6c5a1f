"""Looking back at finished games: who may, the review, and playing on from it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.model.kinds import PLAYED_ON
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame, Seat
from bot.runtime.workers import Queue
from bot.store import games
from bot.store import review as store
from bot.usecases.deals import take_seat
from bot.usecases.game_access import load_own
from bot.usecases.payout import record
from bot.usecases.services import Player, Services
from engine.advice import Advice
from engine.explain.line_of_play import LineOfPlay, line_of_play, without_circles
from engine.game import Outcome, rebuild
from engine.language import Phrase
from engine.piles import Moves
from engine.position import Position
from engine.rules import play_all
from engine.solve.answer import Survey
from engine.solve.survey import par, survey
from engine.table import Table
from engine.turns import Act, Turn

MOST_OPENING_MOVES = 1000
"""How far from the deal a game may be played on from. Each move is copied, so that Undo works."""
HISTORY_PAGE = 6


@dataclass(frozen=True)
class Review:
    saved: SavedGame
    played: LineOfPlay
    survey: Survey

    @property
    def won(self) -> bool:
        return self.saved.game.outcome is Outcome.WON

    @property
    def fork(self) -> int:
        """How many of the player's moves come before the winning line."""
        if self.won or self.survey.last_won is None:
            return 0
        return self.survey.last_won

    def nearest_step(self, step: int) -> int:
        """An old button may name a step of a line that has since been found again, shorter."""
        return max(min(step, len(self.survey.line) - 1), 0)

    def opening(self, step: int) -> Moves:
        """The moves from the deal to a step of the winning line."""
        return self.played.moves[: self.fork] + self.survey.line[:step]

    def position(self, step: int) -> Position:
        game = self.saved.game
        return play_all(game.rules, game.start, self.opening(step))

    def table(self, step: int) -> Table:
        return self.position(step).table


async def open_to_study(services: Services, player: int, game: int) -> SavedGame:
    """The player's own game or a shared one, once it is over."""
    saved = await load_own(services, player, game)
    if not saved.game.outcome:
        raise Refusal(Phrase("That game is not over yet."))
    return saved


async def moves_of(services: Services, saved: SavedGame) -> Moves:
    return (await played_in(services, saved)).moves


async def played_in(services: Services, saved: SavedGame) -> LineOfPlay:
    return await asyncio.to_thread(line_of_play, await games.log(services.database.report, saved))


async def review(services: Services, player: int, game: int, queue: Queue | None = None) -> Review:
    saved = await open_to_study(services, player, game)
    played = await played_in(services, saved)
    search = partial(judge, saved, played.moves)
    found = await load_or_make(services, player, saved, store.EVERY_CARD, search, queue)
    return Review(saved, played, found)


async def load_or_make(
    services: Services,
    player: int,
    saved: SavedGame,
    view: store.View[store.Findings],
    search: Callable[[], store.Findings],
    queue: Queue | None,
) -> store.Findings:
    """One view of a finished game. It is searched for once, by default in the slow queue."""
    found = await store.load(services.database.read, saved.id, view)
    if found is None:
        found = await (queue or services.workers.slow).run(player, search)
        # With help, or with cards seen before, the accuracy would not be the player's own.
        for_stats = not (saved.practice or saved.game.tally.helped)
        async with services.database.write() as sql:
            await store.save(sql, saved.id, view, found, for_stats=for_stats)
    return found


def judge(saved: SavedGame, moves: Moves) -> Survey:
    game = saved.game
    if game.outcome is Outcome.WON:
        return Survey(len(moves), par(game.rules, game.start), None)
    found = survey(game.rules, game.start, moves)
    # Such a game's Hint would have kept clear of the loss.
    return found._replace(hint_agreed=False) if saved.kind.hint_keeps_win else found


async def play_on(services: Services, player: Player, game: int, step: int) -> SavedGame:
    """A practice game that starts at a step of a review's winning line."""
    reviewed = await review(services, player.id, game)
    step = reviewed.nearest_step(step)
    advice = Advice(reviewed.survey.line[step:])
    return await play_after(services, player, reviewed.saved, reviewed.opening(step), advice)


async def play_after(
    services: Services,
    player: Player,
    source: SavedGame,
    moves: Moves,
    advice: Advice,
) -> SavedGame:
    """A practice game on a finished game's cards, in which `moves` have been made already."""
    rules, start, deal = source.game.rules, source.game.start, source.deal
    opening, position = await asyncio.to_thread(without_circles, rules, start, moves)
    if len(opening) > MOST_OPENING_MOVES:
        raise Refusal(
            Phrase(
                "That position is more than {most} moves into the game, "
                "which is too far to play on from.",
                most=MOST_OPENING_MOVES,
            )
        )
    seat, now = Seat(player.id, player.guild, PLAYED_ON), services.clock()
    turns = [Turn(Act.OPENING, now, (move,)) for move in opening]
    # Before the write, so that nobody else's move waits for these.
    game = await asyncio.to_thread(rebuild, replace(source.game, dealt_at=now), turns)
    rows = await games.rows_for(game, turns)
    async with services.database.write() as sql:
        current = await games.unfinished(sql, player.id, deal.variant.solitaire, PLAYED_ON)
        if current and current.game.position == position:
            return current  # The second half of a doubled click.
        saved = await take_seat(sql, services.calendar, player, seat, deal, now)
        await store.discard_unplayed(sql, player.id, keep=source.id)
        return await record(
            sql, services.calendar, replace(saved.reaching(game, turns), advice=advice), rows
        )


async def history(services: Services, player: int, page: int) -> tuple[list[SavedGame], bool]:
    """A page of games, the newest first, and whether there are older ones."""
    found = await games.finished(
        services.database.report, player, skip=page * HISTORY_PAGE, most=HISTORY_PAGE + 1
    )
    return found[:HISTORY_PAGE], len(found) > HISTORY_PAGE
