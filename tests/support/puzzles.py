"""The plainest search for a puzzle's answer, and playing puzzles in the simulator."""

from bot.store import puzzles as store
from engine.controls.taps import choices
from engine.puzzles.puzzle import RULES
from tests.support.world import BUTTON


def fewest_moves(start, goal, most, moves=RULES.moves):
    """Breadth first, by the engine's own rules. None if it takes more than `most`."""
    seen, level = {start}, [start]
    for depth in range(1, most + 1):
        level = {RULES.foresee(table, move) for table in level for move in moves(table)} - seen
        if any(goal.is_met(start, table) for table in level):
            return depth
        seen |= level
    return None


def blue_taps(table):
    return [tap.move for tap in choices(RULES, table).taps.values() if not tap.sideways]


async def shown(person):
    """The puzzle on someone's screen, answer and all."""
    ids = (button["custom_id"].split(":") for button in person.screen.parts(BUTTON))
    puzzle = next(int(parts[1]) for parts in ids if parts[0].startswith("puzzle-") and parts[1:])
    return await store.load(person.world.services.database.read, person.id, puzzle)


async def solve(person):
    """Play the answer with the controls, from the start of a try."""
    for move in (await shown(person)).attempt.puzzle.answer:
        await person.play(move)
    return person.screen


async def miss(person):
    """Use up the moves, or the cards that can move, without reaching the goal."""
    attempt = (await shown(person)).attempt
    while not attempt.has_missed:
        move = next(move for move in RULES.moves(attempt.table) if not attempt.play(move).ending)
        attempt = attempt.play(move)
        await person.play(move)
    return person.screen
