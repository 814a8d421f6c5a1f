"""The small search within a click, which decides Finish and what the coach says."""

from dataclasses import replace

from bot.model.saved_game import SavedGame
from bot.runtime.workers import Busy
from bot.usecases.services import Services
from engine.game import MOST_TURNS
from engine.solve.answer import Answer, Budget, Result
from engine.solve.solver import solve
from engine.turns import Act, Turn

FINISH_BUDGET = Budget(3)
COACH_BUDGET = Budget(50)


async def look_ahead(services: Services, saved: SavedGame) -> SavedGame:
    """The game with what can be learnt about its position without keeping the player waiting."""
    if saved.game.outcome:
        return saved
    now = services.clock()
    coached = saved.is_coached(now)
    if coached and not saved.game.tally.coached and saved.revision < MOST_TURNS:
        saved = saved.after(Turn(Act.COACH, now))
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
