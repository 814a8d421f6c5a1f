import subprocess

import pytest

from bot.cli.monitor import ailment_of


def overwrite(path, page):
    """From another process: closing the file would give up this one's locks on it."""
    where = [f"of={path}", "bs=4096", f"seek={page - 1}", "count=1", "conv=notrunc"]
    subprocess.run(["dd", "if=/dev/zero", *where], check=True, capture_output=True)


@pytest.mark.parametrize("table", ["games", "turns"], ids=["on reading", "on writing"])
async def test_a_damaged_database_is_admitted_to_the_player_the_log_and_the_health_check(
    world, ann, errors, table
):
    await ann.slash("klondike new")
    table_on_screen = ann.screen
    assert await world.services.database.empty_log()
    ((page,),) = world.sql("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    overwrite(world.path, page)
    # Any change by another connection makes the bot's own read their pages again.
    world.sql("INSERT INTO notes VALUES ('any', 'change')")
    for _ in range(2):
        text = (await ann.press("Draw", on=table_on_screen)).text
        assert "my database is damaged" in text
        assert "safe" not in text
    assert "damaged" in await ailment_of(world.bot)
    assert ["spiderbot restore" in record.getMessage() for record in errors] == [True]
    errors.clear()
