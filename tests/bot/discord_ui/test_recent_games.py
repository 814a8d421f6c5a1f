from bot.store import admin, recent_games
from tests.support.endings import board, lose, wait_until, win, win_daily


def count(world, table):
    return world.sql(f"SELECT count(*) FROM {table}")[0][0]


def pretend_to_have_played(world, person, games, size=1):
    """Copies of the player's latest game join the queue behind it."""
    columns = ", ".join(row[1] for row in world.sql("PRAGMA table_info(games)")[1:])
    ((latest,),) = world.sql("SELECT max(id) FROM games")
    world.sql(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT ?)"
        f" INSERT INTO games ({columns}) SELECT {columns} FROM games, copies WHERE id = ?",
        games,
        latest,
    )
    world.sql(
        "INSERT INTO recent_games (game, player, started, size)"
        " SELECT id, player, 1, ? FROM games WHERE id > ?",
        size,
        latest,
    )


async def test_dealing_again_and_again_stores_no_more_and_pushes_out_no_real_game(world, ann):
    await lose(ann)
    tables = [await ann.slash("klondike new", deal=1) for _ in range(10)]
    assert count(world, "games") == 1 + recent_games.MOST_UNTOUCHED + 1
    assert "Resigned" in (await ann.slash("solitaire history")).text
    replaced = (await ann.press("Draw", on=tables[-2])).text
    assert "put away before your first move" in replaced
    assert "resigned" not in replaced
    assert "too old to be kept" in (await ann.press("Draw", on=tables[0])).text


async def test_the_oldest_games_go_but_not_their_totals_nor_any_that_still_counts(world, ann):
    mod = world.person("Mod", admin=True)
    await win_daily(ann, hints=13)
    for seconds in (2400, 1800, 900, 600, 150):
        await win(ann, seconds=seconds)
    await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void")
    await lose(ann)
    await wait_until(world, "01-02 02:00")
    before = await board(ann)
    pretend_to_have_played(world, ann, recent_games.MOST_GAMES)
    await lose(ann)
    assert count(world, "recent_games") == recent_games.MOST_GAMES
    # The daily, the void win and the best three of the others. The slowest win and a loss go.
    assert world.sql("SELECT id FROM games WHERE id < 8") == [(1,), (3,), (4,), (5,), (6,)]
    assert await board(ann) == before == ["🥇 Ann · 2,825"]
    assert "6 won of 8 played" in (await ann.slash("klondike stats")).alt
    assert "1-day streak" in (await ann.slash("solitaire daily")).text
    await mod.press("Restore")
    assert await board(ann) == ["🥇 Ann · 3,100"]


async def test_endless_games_are_bounded_by_their_turns(world, ann):
    await lose(ann)
    pretend_to_have_played(world, ann, 30, size=10_000)
    await lose(ann)
    assert count(world, "games") == 20


async def test_an_admin_log_keeps_only_its_latest_lines(world, ann):
    mod = world.person("Mod", admin=True)
    await mod.slash("solitaire-admin bar", player=ann.user)
    world.sql(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT ?)"
        " INSERT INTO admin_log (guild, at, deed, player)"
        " SELECT guild, at, deed, player FROM admin_log, copies",
        admin.LONGEST_LOG,
    )
    await mod.press("Readmit")
    assert count(world, "admin_log") == admin.LONGEST_LOG
    assert "readmitted" in (await mod.slash("solitaire-admin log")).text
