"""The player's own turns: taps, chosen and typed moves, going back, Tidy, finish and resign."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.model.solver_output import without_remarks
from bot.runtime.workers import Busy
from bot.store import games
from bot.usecases.game_access import Click, RefusedAtTable, at_table, commit, load_current
from bot.usecases.services import Player, Services
from engine.controls import autoplay
from engine.controls.chains import play_chain, turns_in_reach
from engine.controls.entered import move_turn, redo_turn, single_moves, tidy_turn
from engine.controls.stock import drawn_to
from engine.explain.landmarks import Landmark, landmarks
from engine.game import MOST_TURNS
from engine.games.catalog import Solitaire
from engine.language import Phrase, Words
from engine.notation import Step, Unreadable, read_chain
from engine.piles import IllegalMove, Move, Moves, Pile
from engine.solve.answer import Answer, Budget, Result
from engine.solve.solver import solve
from engine.solve.survey import PROBE
from engine.turns import Act, Turn, last_taken_back

DEAD_STOCK = Phrase("No card in a whole pass through the stock has a move.")
FINISH_BUDGET = Budget(3)
COACH_BUDGET = Budget(50)
_LAST_IS_OVER = Phrase(
    "Typed moves go to the game that you last touched, and that is over. "
    "Use {resume} or {new} first."
)
_NO_LAST_GAME = Phrase(
    "Typed moves go to the game that you last touched, and there is none. "
    "Use {resume} or {new} first."
)
SHORT_CHAIN = 50
"""The most typed moves that are played at once. A longer chain goes through a worker queue, so that
it cannot delay other players.
"""


class Played(NamedTuple):
    saved: SavedGame
    warning: Words = ""


class GoBackChoices(NamedTuple):
    saved: SavedGame
    earlier: list[Landmark]
    forward: int
    """How many turns `Forward again` redoes, or 0 if it is not offered."""


async def move(services: Services, click: Click, chosen: Move) -> SavedGame:
    def play(saved: SavedGame, at: float) -> Turn:
        return _entered(saved, single_moves(saved.game.rules, saved.game.table, chosen), at)

    return await _turn(services, click, play)


async def from_stock(
    services: Services, click: Click, draws: int, target: Pile | None
) -> SavedGame:
    """Draw `draws` times, and then play the waste card to `target` if one is given."""
    return await _turn(
        services, click, lambda saved, at: _entered(saved, drawn_to(draws, target), at)
    )


async def tidy(services: Services, click: Click) -> SavedGame:
    return await _turn(services, click, lambda saved, at: tidy_turn(saved.game, at))


async def follow_hint(services: Services, click: Click) -> SavedGame:
    return await _turn(services, click, lambda saved, at: _entered(saved, saved.advice.hint, at))


async def undo(services: Services, click: Click, turns: int = 1) -> SavedGame:
    return await _turn(services, click, lambda _, at: Turn(Act.UNDO, at, back=turns), turns)


async def go_forward(services: Services, click: Click, turns: int) -> SavedGame:
    return await _turn(services, click, lambda _, at: Turn(Act.FORWARD, at, back=turns), turns)


async def redo(services: Services, click: Click) -> SavedGame:
    return await _turn(services, click, lambda saved, at: redo_turn(saved.game, at), undos=1)


async def restart(services: Services, click: Click) -> SavedGame:
    saved, now = await load_current(services, click), services.clock()
    with at_table(saved):
        restarted = saved.after(Turn(Act.RESTART, now)).after_first_auto_moves(now)
    return await conclude(services, click, restarted)


async def resign(services: Services, click: Click) -> SavedGame:
    return await _turn(services, click, lambda _, at: Turn(Act.RESIGN, at))


async def finish(services: Services, click: Click) -> SavedGame:
    saved = await load_current(services, click)
    with at_table(saved):
        if not saved.can_finish:
            raise IllegalMove(Phrase("This game cannot be played out yet."))
        line = await line_to_play(services, click.by.id, saved)
        played = saved.after(Turn(Act.FINISH, services.clock(), line))
    return await conclude(services, click, played)


async def line_to_play(services: Services, player: int, saved: SavedGame) -> Moves:
    """Return a winning line that is fit to be played, or none if no win is known.

    After an Undo, the known line may begin with the undone moves, however aimless they were. So
    it is then used only if a short search finds no other.
    """
    game, known = saved.game, saved.advice.line
    if not (known and game.ahead):
        return known
    found = await services.workers.slow.run(player, lambda: solve(game.rules, game.position, PROBE))
    return found.moves or known


async def next_playable(services: Services, click: Click) -> Played:
    saved = await load_current(services, click)
    with at_table(saved):
        draws = autoplay.next_playable(saved.game.rules, saved.game.position)
        if draws.moves:
            drawn = saved.after(_entered(saved, draws.moves, services.clock()))
            saved = await conclude(services, click, drawn)
    return Played(saved, "" if draws.playable else DEAD_STOCK)


async def type_at_table(services: Services, click: Click, text: str) -> Played:
    steps = _read(text)
    saved = await load_current(services, click, turns_in_reach(steps))
    return await _chain(services, click, saved, steps)


async def type_command(
    services: Services, player: Player, solitaire: Solitaire, text: str
) -> Played:
    steps = _read(text)
    saved = await games.last_touched(
        services.database.read, player.id, solitaire, turns_in_reach(steps)
    )
    if saved is None or saved.game.outcome:
        why = _LAST_IS_OVER if saved else _NO_LAST_GAME
        raise Refusal(why.fill(resume=f"`/{solitaire.key} resume`", new=f"`/{solitaire.key} new`"))
    return await _chain(services, Click(player, saved.at), saved, steps)


async def _turn(
    services: Services, click: Click, choose: Callable[[SavedGame, float], Turn], undos: int = 0
) -> SavedGame:
    saved = await load_current(services, click, undos)
    with at_table(saved):
        played = saved.after(choose(saved, services.clock()))
    return await conclude(services, click, played)


async def conclude(services: Services, click: Click, played: SavedGame) -> SavedGame:
    """Save the player's new turns, after a short search for the coach and the Finish button."""
    return await commit(services, click, await _look_ahead(services, played))


def _entered(saved: SavedGame, moves: Moves, at: float) -> Turn:
    return move_turn(saved.game, moves, at, auto_move=saved.deal.options.auto_move)


def _read(text: str) -> list[Step]:
    try:
        steps = read_chain(without_remarks(text))
    except Unreadable as error:
        raise Refusal(error.args[0]) from error
    if not steps:
        raise Refusal(Phrase("Type at least one move, such as `3-7`."))
    return steps


async def _chain(services: Services, click: Click, saved: SavedGame, steps: list[Step]) -> Played:
    play = partial(_play_chain, saved, steps, services.clock())
    if len(steps) <= SHORT_CHAIN:
        played, warning = await asyncio.to_thread(play)
    else:
        with at_table(saved):
            played, warning = await services.workers.chains.run(click.by.id, play)
    if not played.unsaved:
        raise RefusedAtTable(saved, warning)
    return Played(await conclude(services, click, played), warning)


def _play_chain(saved: SavedGame, steps: list[Step], at: float) -> Played:
    chain = play_chain(saved.game, steps, at, auto_move=saved.deal.options.auto_move, compound=True)
    played = saved.reaching(chain.game, chain.turns)
    if chain.stop and not played.game.outcome:
        number, rule = chain.stop
        stop = Phrase("Stopped at move {number}, `{move}`. {rule}")
        return Played(played, stop.fill(number=number, move=steps[number - 1], rule=rule))
    return Played(
        played, "" if chain.turns else Phrase("Auto-move has already played what you typed.")
    )


async def go_back_choices(services: Services, click: Click) -> GoBackChoices:
    saved = await load_current(services, click, MOST_TURNS)
    log = await games.log(services.database.report, saved) if saved.game.ahead else []
    return GoBackChoices(saved, landmarks(saved.game), min(last_taken_back(log), saved.game.ahead))


async def _look_ahead(services: Services, saved: SavedGame) -> SavedGame:
    """Return the game with the result of a short search in its advice, if the coach or Finish needs
    one.

    In a practice game, this also starts the coach if the player has switched it on.
    """
    if saved.game.outcome:
        return saved
    coached = saved.wants_coach and (saved.practice or saved.game.tally.helped)
    if coached and not saved.game.tally.coached and saved.revision < MOST_TURNS:
        saved = saved.after(Turn(Act.COACH, services.clock()))
    rules, position = saved.game.rules, saved.game.position
    may_finish = rules.may_finish(position.table)
    if saved.advice.result is not Result.UNKNOWN or not (coached or may_finish):
        return saved
    if may_finish and (rest := rules.play_out(position.table)):
        answer = Answer(Result.WON, rest)
    else:
        budget = COACH_BUDGET if coached else FINISH_BUDGET
        try:
            answer = await services.workers.glance.run(
                saved.seat.player, lambda: solve(rules, position, budget)
            )
        except Busy:
            return saved
    return replace(saved, advice=saved.advice.knowing(answer))
