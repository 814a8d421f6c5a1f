import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from bot.model import subjects
from bot.model.boards import Period
from bot.model.subjects import read_subject
from bot.store import games
from bot.store.sqlite.inspection import scripts
from bot.store.sqlite.migrate import migrate
from engine.game import MOST_TURNS, rebuild
from engine.puzzles.rating import PuzzleRecord
from tests.bot.store.files import run
from tests.bot.store.release import DIGEST, RELEASES, company, digests
from tests.support.world import open_world

NEW_YEAR = date(2026, 1, 1)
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


def upgraded_posts(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.3.0.sql").read_text(encoding="utf-8"))
        connection.executescript(f"DELETE FROM posts; DELETE FROM named; {script}")
    migrate(path, scripts())
    rows = run(path, "SELECT kind, key, is_own, state FROM posts ORDER BY id")
    for kind, key, *_ in rows:
        assert read_subject(kind, key).key == key
    return [(read_subject(kind, key), *rest) for kind, key, *rest in rows]


@pytest.mark.parametrize(
    ("topic", "key", "subject", "is_own"),
    [
        ("table", "6", subjects.SharedTable(6), False),
        ("table", "2", subjects.OwnTable(2), True),
        ("moved-table", "6", subjects.MovedTable(6), False),
        ("moved-table", "2", subjects.MovedTable(2), True),
        ("race", "1", subjects.RacePost(1), False),
        ("race-winner", "2", subjects.RaceWinner(2), False),
        ("replay", "2", subjects.SharedReplay(2), True),
        ("daily-result", "1", subjects.SharedDaily(1), True),
        ("daily-post", "1", subjects.DaysPost(1), False),
        ("daily-puzzle", "2026-01-01 4", subjects.SharedPuzzle(NEW_YEAR, 4), True),
        ("honours", "2026-01-01 77", subjects.MonthsHonours(77, NEW_YEAR), False),
        ("hello", "77", subjects.Hello(), False),
        ("figures", "ab12", subjects.SharedStats("spider", "ab12"), True),
        (
            "board",
            "daily month 2026-01-01 ab12",
            subjects.SharedBoard("daily", Period.MONTH, NEW_YEAR, "ab12"),
            False,
        ),
        ("reminder", "2026-01-01", subjects.StreakReminder(NEW_YEAR), True),
        ("daily-post-stopped", "channel A b", subjects.DailyPostStopped("channel", "A b"), True),
    ],
)
def test_every_topic_of_a_released_post_becomes_a_kind(tmp_path, topic, key, subject, is_own):
    insert = (
        "INSERT INTO posts (topic, key, channel, reachable, message, posted_at)"
        f" VALUES ('{topic}', '{key}', 1, 1, 1, 0)"
    )
    assert upgraded_posts(tmp_path / "old.db", insert) == [(subject, is_own, "live")]


def test_retired_daily_posts_and_honours_are_told_from_other_posts_by_their_times(tmp_path):
    day, two_am = 86_400, datetime(2026, 2, 1, 2, 0, 1, tzinfo=UTC).timestamp()
    posted_and_edited = [
        (two_am, two_am + day),
        (two_am + 1, two_am + 6),
        (two_am + 4000, two_am + 2 * day),
        (two_am + 50 * day + 4000, two_am + 51 * day),
    ]
    inserts = "".join(
        "INSERT INTO posts (topic, key, channel, guild, reachable, message, posted_at, edit_after)"
        f" SELECT 'old', {n}, channel, id, 1, {n}, {posted}, {edited} FROM servers WHERE channel;"
        for n, (posted, edited) in enumerate(posted_and_edited, 1)
    )
    recent = f"UPDATE daily_posts SET made_at = {two_am + 60 * day}"
    busy = [subject for subject, *_ in upgraded_posts(tmp_path / "busy.db", inserts + recent)]
    assert [each.kind for each in busy] == ["daily-post", "honours", "stats", "daily-post"]
    assert busy[1].month == NEW_YEAR
    days = run(tmp_path / "busy.db", "SELECT day FROM daily_posts WHERE id < 0 ORDER BY day")
    assert days == [("2026-02-01",), ("2026-03-23",)]
    inserts += "DELETE FROM daily_posts"
    quiet = [subject.kind for subject, *_ in upgraded_posts(tmp_path / "quiet.db", inserts)]
    assert quiet == ["daily-post", "honours", "stats", "stats"]
