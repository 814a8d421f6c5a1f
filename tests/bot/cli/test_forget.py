import asyncio

import pytest

from bot.cli.main import main


@pytest.fixture
def forget(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPIDERBOT_DATABASE", "spiderbot.db")

    async def forget(user):
        await asyncio.to_thread(main, ["forget", user])
        return capsys.readouterr().out

    return forget


async def test_one_player_is_erased_while_the_bot_runs(world, bob, forget, tmp_path):
    leaver = world.person("Zanzibar")
    for person in (leaver, bob):
        await person.slash("spider new")
    assert "Erased user" in await forget(f"<@{leaver.id}>")
    assert world.sql("SELECT player FROM games") == [(bob.id,)]
    assert not [file for file in tmp_path.iterdir() if b"Zanzibar" in file.read_bytes()]
    assert "erased" in (await leaver.press("Deal")).text
    assert "1 move" in (await bob.press("Deal")).text
    assert "Nothing is stored" in await forget("12345")


def test_no_database_is_made_by_looking_in_the_wrong_place(forget, tmp_path):
    with pytest.raises(SystemExit, match="There is no spiderbot database"):
        main(["forget", "1"])
    assert not list(tmp_path.iterdir())
