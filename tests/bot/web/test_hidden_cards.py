"""Nothing that a browser receives depends on a hidden card, a secret number or a solution."""

from random import Random

import pytest

from engine.cards import write_cards
from engine.games.catalog import VARIANTS
from engine.notation import write_moves
from engine.position import write_position
from engine.solve.answer import Budget
from engine.solve.solver import solve
from tests.support.endings import deal
from tests.support.puzzles import shown

TABLES = ("games", "trail", "turns", "records", "puzzles")


def shuffled(rules, cards, seed):
    """The same table, with every card that it hides somewhere else."""
    places = range(len(cards))
    showing = {up[-1] for _, up in rules.lay_out(tuple(places)).table.columns}
    hidden = [place for place in places if place not in showing]
    swaps = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
    return tuple(cards[swaps.get(place, place)] for place in places)


async def transcripts(world, tab, changes, acts):
    """All that is received after each change, from the same start."""
    for table in TABLES:
        world.sql(f"CREATE TABLE kept_{table} AS SELECT * FROM {table}")
    for change in changes:
        await tab.socket.close()
        for table in TABLES:
            world.sql(f"DELETE FROM {table}")
            world.sql(f"INSERT INTO {table} SELECT * FROM kept_{table}")
        world.sql(*change)
        tab.received.clear()
        await tab.open()
        await acts()
        yield "".join(tab.received)


@pytest.mark.parametrize("key", ["spider-1", "spider-4", "klondike-1", "klondike-3"])
async def test_every_byte_is_the_same_until_a_card_turns_over(world, ann, tab_of, key):
    await ann.switch("Auto-move")
    await deal(ann, key)
    rules, cards = VARIANTS[key].rules(), (await ann.saved()).game.cards
    tab, changes = await tab_of(ann), []
    for seed in range(3):
        other = shuffled(rules, cards, seed)
        start = rules.lay_out(other)
        line = write_moves(solve(rules, start, Budget(20 * seed + 1)).moves)
        change = "UPDATE games SET cards = ?, position = ?, number = ?, line = ?"
        changes.append((change, write_cards(other), write_position(start), seed + 1, line))

    async def ask_for_everything():
        for label in ("Hint", "Menu", "Rescue", "Back", "Menu", "Deal number", "Back"):
            await tab.press(label)
        await tab.act("move", source="7", size=2, target="1", card="AS")

    async def turn_a_card():
        await tab.act("stock")

    assert len({each async for each in transcripts(world, tab, changes, ask_for_everything)}) == 1
    for table in TABLES:
        world.sql(f"DROP TABLE kept_{table}")
    assert len({each async for each in transcripts(world, tab, changes, turn_a_card)}) > 1


async def test_a_puzzles_answer_is_not_sent_until_it_is_given_up(world, ann, tab_of):
    await ann.slash("spider puzzle")
    answer, tab = (await shown(ann)).attempt.puzzle.answer, await tab_of(ann)
    change = "UPDATE puzzles SET puzzle = json_set(puzzle, '$.moves', json(?))"
    lines = (write_moves(each).split() for each in (answer, answer[::-1]))
    changes = [(change, str(line).replace("'", '"')) for line in lines]

    async def play():
        await tab.act("move", **tab.moves[0])
        for label in ("Undo", "Answer", "Keep trying"):
            await tab.press(label)

    assert len({each async for each in transcripts(world, tab, changes, play)}) == 1
