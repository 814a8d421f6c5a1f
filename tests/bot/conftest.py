import logging

import pytest

from bot.cli.startup import collect_garbage_seldom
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


@pytest.fixture
async def world(request, tmp_path, compiled, errors):
    async with open_world(tmp_path / "spiderbot.db", seed=request.node.name) as world:
        yield world


@pytest.fixture
async def ann(world):
    return world.person("Ann")


@pytest.fixture
async def bob(world):
    return world.person("Bob")
