import pytest

from tests.support.loopback.stand_in import stand_in


@pytest.fixture
async def discord(tmp_path, compiled):
    async with stand_in(tmp_path) as discord:
        yield discord
