import sqlite3
from contextlib import closing

import pytest

from bot.store import games
from bot.store.sqlite.inspection import scripts
from bot.store.sqlite.migrate import migrate
from engine.game import MOST_TURNS, rebuild
from engine.puzzles.rating import PuzzleRecord
from tests.bot.store.files import run
from tests.bot.store.release import DIGEST, RELEASES, company, digests
from tests.support.world import open_world

TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table'"


@pytest.fixture(params=sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
def release(request):
    return request.param.read_text(encoding="utf-8")


def test_a_released_migration_is_never_edited(release):
    released = [line.removeprefix(DIGEST) for line in release.splitlines() if DIGEST in line]
    assert released
    assert digests()[: len(released)] == released, "Put the change in a new migration."


async def test_a_released_database_opens_whole_and_plays_on(release, tmp_path, compiled, errors):
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(release)
    assert [name for (name,) in run(path, TABLES) if not run(path, f"SELECT * FROM {name}")] == []
    turns = run(path, "SELECT id, turns FROM games ORDER BY id")

    async with open_world(path) as world:
        ann, bob, _ = company(world)
        assert world.sql("PRAGMA foreign_key_check") == []
        if release.count(DIGEST) < 15:
            # Accuracy was another measure before migration 15, and stats must not mix the two.
            assert world.sql("SELECT * FROM reviews") == []
        sql = world.services.database.read
        loaded = await games.select(sql, "TRUE ORDER BY games.id", undos=MOST_TURNS)
        assert [(saved.id, saved.revision) for saved in loaded] == turns
        for saved in loaded:
            rebuilt = rebuild(saved.game, await games.log(sql, saved))
            assert (rebuilt.position, rebuilt.tally) == (saved.game.position, saved.game.tally)
            # Before migration 20 a recap was saved in English, which is dropped.
            assert release.count(DIGEST) >= 20 or saved.game.recap.words == ""
            assert saved.game.outcome or rebuilt.earlier == saved.game.earlier

        assert "Ann" in (await ann.slash("solitaire leaderboard", period="all")).text
        assert "#617" in (await bob.slash("spider resume")).text
        await bob.press_all("Undo", "Undo", "Undo")
        game = (await bob.saved()).game
        assert game.position == game.start


async def test_a_race_that_closed_after_the_last_move_keeps_its_places(tmp_path, compiled, errors):
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.2.0.sql").read_text(encoding="utf-8"))
        # Bob took a Rescue in duel 2 and let it close unfinished.
        connection.executescript("""
            UPDATE games SET moves = 5, rescues = 1 WHERE id = 4;
            UPDATE racers SET assisted = 1, progress = 9 WHERE game = 4;
            UPDATE races SET stage = 'announced' WHERE id = 2;
        """)
    async with open_world(path) as world:
        assert world.sql("SELECT late FROM games WHERE id = 4") == [(1,)]
        assert world.sql("SELECT helped, unplaced FROM racers WHERE game = 4") == [(1, 0)]


async def test_a_board_shared_before_the_upgrade_is_drawn_again(tmp_path, compiled, errors):
    """Only so is it known whom the board names."""
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.2.0.sql").read_text(encoding="utf-8"))
        connection.executescript("""
            INSERT INTO posts (topic, key, channel, reachable, message, posted_at)
            VALUES ('board', 'daily all 2026-01-01 0', 1, 0, 1, 2e9);
        """)
    async with open_world(path) as world:
        assert world.sql("SELECT shown < version FROM posts WHERE message = 1") == [(1,)]


@pytest.mark.parametrize(("stars", "rating"), [(0, 100), (5, 266), (6, 300), (15, 600)])
def test_a_level_becomes_a_rating_with_the_same_grade(tmp_path, stars, rating):
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.2.0.sql").read_text(encoding="utf-8"))
        connection.executescript(f"UPDATE puzzle_records SET stars = {stars}")
    migrate(path, scripts())
    assert set(run(path, "SELECT rating FROM puzzle_records")) == {(rating,)}
    assert PuzzleRecord(rating).grade == min(stars // 3 + 1, 5)
