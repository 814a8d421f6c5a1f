import pytest

from tests.bot.process.seats import free_port
from tests.support.loopback.stand_in import stand_in


@pytest.fixture
async def discord(tmp_path, compiled):
    async with stand_in(tmp_path) as discord:
        yield discord


@pytest.fixture(scope="module")
def port():
    return free_port()
