"""Lists and reviews finished games, and starts practice games from their positions."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

from bot.model.kinds import PLAYED_ON
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame, Seat
from bot.runtime.workers import Queue
from bot.store import games
from bot.store import review as store
from bot.usecases.deals import start_game
from bot.usecases.game_access import load_own
from bot.usecases.payout import record
from bot.usecases.services import Player, Services
from engine.advice import Advice
from engine.explain.line_of_play import LineOfPlay, Press, line_of_play, without_circles
from engine.game import Outcome, rebuild
from engine.language import Phrase
from engine.piles import Moves
from engine.position import Position
from engine.rules import play_all
from engine.solve.answer import Result, Survey
from engine.solve.survey import par, survey
from engine.table import Table
from engine.turns import Act, Turn

MOST_OPENING_MOVES = 1000
"""The most moves that may be copied into a practice game. They are copied so that Undo works."""
HISTORY_PAGE = 6


@dataclass(frozen=True)
class Review:
    """A finished game, with its moves and its review with every card known.

    The survey judges single moves. The methods here give its findings by whole presses.
    """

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
        return self.played.last_seen(self.survey.last_won)

    @cached_property
    def line(self) -> Moves:
        """The winning moves that follow the player's first `fork` moves. Empty if none are known.

        For a game that was won, they are the par line, from the deal.
        """
        if self.won or self.survey.last_won in (None, self.fork):
            return self.survey.line
        game, moves = self.saved.game, self.played.moves
        start = play_all(game.rules, game.start, moves[: self.fork])
        line = moves[self.fork : self.survey.last_won] + self.survey.line
        return without_circles(game.rules, start, line)[0]

    @property
    def losing_press(self) -> Press | None:
        """The press that turned a winnable position into one that is proved lost, if one did."""
        if self.survey.last_won is None or self.survey.first_lost is None:
            return None
        press = self.played.press_at(self.fork)
        return press if self.survey.first_lost <= press.end else None

    def result_at(self, position: int) -> Result:
        """Whether the table that the player saw at a position was winnable, lost or unknown."""
        return self.survey.result_at(self.played.last_seen(position))

    def nearest_step(self, step: int) -> int:
        """Clamp a step to the winning line. An old button may name a step of a longer line."""
        return max(min(step, len(self.line) - 1), 0)

    def opening(self, step: int) -> Moves:
        """The moves from the deal to a step of the winning line."""
        return self.played.moves[: self.fork] + self.line[:step]

    def position(self, step: int) -> Position:
        game = self.saved.game
        return play_all(game.rules, game.start, self.opening(step))

    def table(self, step: int) -> Table:
        return self.position(step).table


async def load_finished(services: Services, player: int, game: int) -> SavedGame:
    """Load a finished game. Raises `Refusal` unless it is over, and the player's or shared."""
    saved = await load_own(services, player, game)
    if not saved.game.outcome:
        raise Refusal(Phrase("That game is not over yet."))
    return saved


async def moves_of(services: Services, saved: SavedGame) -> Moves:
    return (await played_in(services, saved)).moves


async def played_in(services: Services, saved: SavedGame) -> LineOfPlay:
    return await asyncio.to_thread(line_of_play, await games.log(services.database.report, saved))


async def review(services: Services, player: int, game: int, queue: Queue | None = None) -> Review:
    saved = await load_finished(services, player, game)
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
    """Load the saved findings of one kind of review, or else run `search` and save its result.

    The search runs in `queue`, or in the slow queue if that is None.
    """
    found = await store.load(services.database.read, saved.id, view)
    if found is None:
        found = await (queue or services.workers.slow).run(player, search)
        # With help, or with cards seen before, the accuracy would not be the player's own.
        for_stats = not (saved.practice or saved.game.tally.helped)
        async with services.database.write() as sql:
            await store.save(sql, saved.id, view, found, for_stats=for_stats)
    return found


def judge(saved: SavedGame, moves: Moves) -> Survey:
    """Run the solver on a finished game: for par if it was won, or else for where it was lost."""
    game = saved.game
    if game.outcome is Outcome.WON:
        return Survey(len(moves), par(game.rules, game.start), None)
    found = survey(game.rules, game.start, moves)
    # In a game whose Hint always keeps the win, Hint would not have made the losing move.
    return found._replace(hint_agreed=False) if saved.kind.hint_keeps_win else found


async def play_on(services: Services, player: Player, game: int, step: int) -> SavedGame:
    """Start a practice game at a step of a review's winning line."""
    reviewed = await review(services, player.id, game)
    step = reviewed.nearest_step(step)
    advice = Advice(reviewed.line[step:])
    return await play_after(services, player, reviewed.saved, reviewed.opening(step), advice)


async def play_after(
    services: Services,
    player: Player,
    source: SavedGame,
    moves: Moves,
    advice: Advice,
) -> SavedGame:
    """Start a practice game on a finished game's cards, in which `moves` have been made already."""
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
    # This slow work is done before the transaction, so that nobody else's move waits for it.
    game = await asyncio.to_thread(rebuild, replace(source.game, dealt_at=now), turns)
    rows = await games.rows_for(game, turns)
    async with services.database.write() as sql:
        current = await games.unfinished(sql, player.id, deal.variant.solitaire, PLAYED_ON)
        if current and (current.game.position, current.advice) == (position, advice):
            return current  # The second click of a double click.
        saved = await start_game(sql, services.calendar, player, seat, deal, now)
        await store.discard_unplayed(sql, player.id, keep=source.id)
        return await record(
            sql, services.calendar, replace(saved.reaching(game, turns), advice=advice), rows
        )


async def history(services: Services, player: int, page: int) -> tuple[list[SavedGame], bool]:
    """Return a page of the player's finished games, newest first, and whether more follow."""
    found = await games.finished(
        services.database.report, player, skip=page * HISTORY_PAGE, most=HISTORY_PAGE + 1
    )
    return found[:HISTORY_PAGE], len(found) > HISTORY_PAGE
