"""The plainest search for a puzzle's answer, and playing puzzles in the simulator."""

from bot.store import puzzles as store
from engine.controls.taps import choices
from engine.notation import write_moves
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


async def open_daily(person):
    home = await person.slash("solitaire play")
    return await person.press(next(each for each in home.labels if each.startswith("Daily Puzzle")))


async def solve_daily(person, tries=1):
    """The last move is pressed. The rest are planted, since each press draws a picture."""
    await open_daily(person)
    saved = await shown(person)
    *most, last = saved.attempt.puzzle.answer
    plant = "UPDATE puzzles SET moves = ?, tries = ? WHERE id = ?"
    person.world.sql(plant, write_moves(most), tries, saved.id)
    await person.press_all("Answer", "Keep trying")
    return await person.play(last)


async def miss(person):
    """Use up the moves, or the cards that can move, without reaching the goal."""
    attempt = (await shown(person)).attempt
    while not attempt.has_missed:
        move = next(move for move in RULES.moves(attempt.table) if not attempt.play(move).ending)
        attempt = attempt.play(move)
        await person.play(move)
    return person.screen
