"""Hint, which uses only the visible cards, and the help that can give away hidden ones: Rescue, the
coach and the deal number.
"""

from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.store import games
from bot.usecases.game_access import (
    Click,
    NotForGuests,
    RefusedAtTable,
    at_table,
    commit,
    load_current,
)
from bot.usecases.play import conclude, line_to_play
from bot.usecases.services import Services
from engine.game import FREE_HINTS, Game
from engine.language import Phrase
from engine.piles import DRAW, IllegalMove, Moves
from engine.rules import play_all
from engine.solve.answer import Answer, Result
from engine.solve.solver import plan, solve
from engine.solve.survey import PROBE, last_winnable, positions_along, solve_thoroughly
from engine.turns import Act, Turn, kept_turns

RESCUE_MOVES = 5
"""How many moves one Rescue plays, not counting draws."""


class WouldTakeHelp(Exception):
    """Raised when help would cost a game its points or place, and the player has not yet agreed."""

    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved


async def hint(services: Services, click: Click) -> SavedGame:
    saved = await load_current(services, click)
    game = saved.game
    if game.last_act is Act.HINT:
        return saved
    with at_table(saved):
        game.check_open()
        if saved.dead_end:
            raise IllegalMove(Phrase("No hint can help from here."))
        moves = saved.advice.plan or await _plan(services, click.by.id, saved)
    if not moves:
        raise RefusedAtTable(saved, _no_hint(game))
    if game.tally.hints >= FREE_HINTS:
        _check_may_take_help(saved, click)
    planned = replace(saved, advice=saved.advice._replace(plan=moves))
    return await commit(services, click, planned.after(Turn(Act.HINT, services.clock())))


async def rescue(services: Services, click: Click) -> SavedGame:
    saved = await load_current(services, click)
    if saved.advice.rescue_failed:
        return saved
    # Ask before searching. If the question came only after a win was found, it would give that away
    # for free.
    _check_may_take_help(saved, click)
    with at_table(saved):
        answer, undos = Answer(Result.WON, await line_to_play(services, click.by.id, saved)), 0
    if not answer.moves:
        turns = await games.log(services.database.report, saved)
        with at_table(saved):
            answer, undos = await services.workers.slow.run(
                click.by.id, lambda: _search(saved.game, turns)
            )
    advice = saved.advice.knowing(answer)._replace(
        rescue_failed=not answer.moves, undos_to_win=undos
    )
    act = Act.RESCUE if answer.moves else Act.NO_RESCUE
    turn = Turn(act, services.clock(), _first_moves(answer.moves))
    return await commit(services, click, replace(saved, advice=advice).after(turn))


async def back_to_a_win(services: Services, click: Click) -> SavedGame:
    """Undo to the winnable position that Rescue found, and store the winning line from there."""
    undos = (await load_current(services, click)).advice.undos_to_win
    saved, now = await load_current(services, click, undos), services.clock()
    _check_may_take_help(saved, click)

    def rewind() -> SavedGame:
        back = saved.after(Turn(Act.RESCUE, now)).after(Turn(Act.UNDO, now, back=undos))
        answer = solve_thoroughly(back.game.rules, back.game.position)
        # Left to itself, Hint might well repeat the move that Rescue has just taken back.
        advice = back.advice.knowing(answer)._replace(plan=_first_moves(answer.moves))
        return replace(back, advice=advice)

    with at_table(saved):
        back = await services.workers.slow.run(click.by.id, rewind)
    return await commit(services, click, back)


async def start_coach(services: Services, click: Click) -> SavedGame:
    saved = await load_current(services, click)
    if not saved.wants_coach:
        return saved
    _check_may_take_help(saved, click)
    coached = saved.after(Turn(Act.COACH, services.clock()))
    return await conclude(services, click, coached)


async def show_number(services: Services, click: Click) -> SavedGame:
    saved = await load_current(services, click)
    if saved.shown_number or saved.deal.number is None:
        return saved
    _check_may_take_help(saved, click)
    return await commit(services, click, saved.after(Turn(Act.REVEAL, services.clock())))


def _check_may_take_help(saved: SavedGame, click: Click) -> None:
    """Raise unless the player may take help now, and has agreed to whatever it costs."""
    with at_table(saved):
        saved.game.check_open()
    if click.is_guest_at(saved):
        raise NotForGuests(
            Phrase("Only whoever started this table, or an admin, can take help at it.")
        )
    if saved.help_would_cost and not click.by.agreed.help:
        raise WouldTakeHelp(saved)


async def _plan(services: Services, player: int, saved: SavedGame) -> Moves:
    game = saved.game
    if saved.kind.hint_keeps_win:
        line = await line_to_play(services, player, saved)
        return await services.workers.slow.run(player, lambda: _safe_plan(game, line))
    return await services.workers.quick.run(player, lambda: plan(game.rules, game.table))


def _safe_plan(game: Game, line: Moves) -> Moves:
    """Return Hint's usual plan if the game can still be won after it, or else a winning line.

    If no win is found at all, the usual plan is returned.
    """
    rules, position = game.rules, game.position
    own = plan(rules, game.table)
    if own and solve(rules, play_all(rules, position, own), PROBE).result is Result.WON:
        return own
    return line or solve_thoroughly(rules, position).moves or own


def _no_hint(game: Game) -> Phrase:
    """Return the message for when Hint has no move to suggest. Legal moves may still be left."""
    table = game.table
    if not (table.waste or table.seen_stock):
        to_turn = Phrase("I see no way to turn over another card.")
        to_win = Phrase("I see no way to get any nearer to a win.")
    else:
        to_turn = Phrase(
            "I see no way to turn over another card, even with the cards of the stock."
        )
        to_win = Phrase(
            "I see no way to get any nearer to a win, even with the cards of the stock."
        )
    verdict = to_turn if table.face_down() else to_win
    return Phrase("{verdict} Try Undo or Go back.", verdict=verdict) if game.depth else verdict


def _first_moves(line: Moves) -> Moves:
    """Return the start of a winning line that one Rescue plays: `RESCUE_MOVES` moves, and draws."""
    ends = [end for end, move in enumerate(line, 1) if move != DRAW]
    return line[: max(ends[:RESCUE_MOVES], default=0)]


def _search(game: Game, log: list[Turn]) -> tuple[Answer, int]:
    """Return the solver's answer for the position, and how many undos reach a winnable one.

    The number is 0 if this position is winnable, or if no earlier one was found to be.
    """
    answer = solve_thoroughly(game.rules, game.position)
    if answer.result is Result.WON:
        return answer, 0
    turns = [log[at] for at in kept_turns(log)]
    positions = positions_along(game.rules, game.start, (turn.moves for turn in turns))
    earlier = [
        each for each, turn in zip(positions, turns, strict=False) if turn.act is not Act.AUTO
    ]
    found = last_winnable(game.rules, earlier)
    return answer, len(earlier) - found.at if found else 0
