import logging
from functools import cache
from itertools import count
from random import Random

import pytest

from bot.cli.startup import collect_garbage_seldom
from bot.runtime import puzzle_shelf
from engine.puzzles.generator import generate
from engine.puzzles.goal import Aim
from engine.solve import solver
from tests.support.world import open_world


@pytest.fixture(scope="session")
def compiled():
    solver.warm_up()
    collect_garbage_seldom()


@pytest.fixture
def errors():
    """What was logged as an error. A test that leaves any here fails."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not [handler.format(record) for record in records]


@cache
def nth_puzzle(variant, grade, n):
    return generate(variant, grade, list(Aim), Random(n))


@pytest.fixture
def shared_puzzles(monkeypatch):
    """Every daily post needs a puzzle. All tests get the same series, so that each is made once."""
    numbers = count()
    monkeypatch.setattr(
        puzzle_shelf,
        "generate",
        lambda variant, grade, *_: nth_puzzle(variant, grade, next(numbers)),
    )


@pytest.fixture
async def world(request, tmp_path, compiled, errors, shared_puzzles):
    async with open_world(tmp_path / "spiderbot.db", seed=request.node.name) as world:
        yield world


@pytest.fixture
async def ann(world):
    return world.person("Ann")


@pytest.fixture
async def bob(world):
    return world.person("Bob")
