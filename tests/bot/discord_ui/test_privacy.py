import json

import pytest

from bot.usecases import exports
from engine.cards import write_cards
from engine.notation import write_moves
from tests.support.endings import DAY, HOUR, board, deal, lose, wait_until, win, win_daily

NAME = "Wilhelmina Ω"
ABOUT_NOBODY = {"notes", "daily_deals", "daily_puzzles", "daily_times", "sqlite_sequence"}


@pytest.fixture
async def busy(world):
    """A player with rows in many tables."""
    person = world.person(NAME, admin=True)
    await win_daily(person, "freecell")
    await person.slash("solitaire forget")
    await person.press("Erase everything")
    await win_daily(person)
    await deal(person, "klondike-1")
    await person.press_all("Draw", "Menu", "Resign", "Resign", "Review", "Challenge")
    await deal(person, "klondike-1")
    await person.press("Draw")
    await person.slash("solitaire-admin announce", channel=world.channel)
    await person.slash("solitaire-admin bar", player=person.user)
    await person.slash("solitaire-admin bar", player=world.person("Other").user)
    return person


def rows_by_table(world):
    names = {name for (name,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")}
    return {name: world.sql(f"SELECT * FROM {name}") for name in names - ABOUT_NOBODY}


def download(screen):
    assert screen.private
    return screen.picture.decode()


async def export(person):
    return download(await person.slash("solitaire export"))


async def forget(person):
    await person.slash("solitaire forget")
    return await person.press("Erase everything")


async def test_export_reaches_every_table(world, busy):
    document = json.loads(await export(busy))
    parts = [document, *document["games"]]
    exported = {name for part in parts for name, rows in part.items() if rows}
    # Undo's positions hold hidden cards, and the turns that lead to them are exported.
    assert {
        name for name, rows in rows_by_table(world).items() if str(busy.id) in str(rows)
    } <= exported
    assert {"turns", "reviews", "openings", "trail"} - exported == {"trail"}
    assert (document["players"][0]["id"], document["players"][0]["name"]) == (str(busy.id), NAME)
    assert [line["player"] for line in document["admin_log"]] == [str(busy.id), None]


async def test_forget_reaches_every_table_and_leaves_no_name_on_the_disk(world, busy):
    def on_disk():
        return b"".join(file.read_bytes() for file in world.path.parent.iterdir())

    cards = write_cards((await busy.saved()).deal.cards)
    assert NAME.encode() in on_disk()
    assert "any bar" in (await forget(busy)).text
    for trace in (NAME, cards):
        assert trace.encode() not in on_disk()
    left = {name: rows for name, rows in rows_by_table(world).items() if rows}
    assert not {"games", "turns", "trail", "reviews", "openings"} & set(left)
    assert {name for name, rows in left.items() if str(busy.id) in str(rows)} == {
        "bars",
        "spent_dailies",
        "spent_posts",
    }
    assert world.sql("SELECT * FROM daily_times") == []
    await world.wait(DAY + 3 * HOUR)
    assert world.sql("SELECT * FROM spent_dailies") == world.sql("SELECT * FROM spent_posts") == []


async def test_forget_asks_first_and_leaves_others_alone(ann, bob):
    await win(ann, "klondike-3")
    await win(bob)
    await ann.slash("solitaire forget")
    await ann.press("Keep my data")
    assert len(await board(bob)) == 2
    await forget(ann)
    assert await board(bob) == ["🥇 Bob · 1,000"]
    assert "Not played yet" in (await ann.slash("klondike stats")).alt


async def test_forget_erases_more_games_than_one_transaction_takes(world, ann):
    await lose(ann)
    columns = ", ".join(row[1] for row in world.sql("PRAGMA table_info(games)")[1:])
    for _ in range(6):
        world.sql(f"INSERT INTO games ({columns}) SELECT {columns} FROM games")
    await forget(ann)
    assert world.sql("SELECT id FROM games UNION SELECT id FROM players") == []


async def test_forget_lifts_no_bar_and_grants_no_second_daily(world, ann):
    await world.person("Mod", admin=True).slash("solitaire-admin bar", player=ann.user)
    await ann.slash("klondike daily")
    await forget(ann)
    await world.restart()
    assert "You had your attempt" in (await ann.slash("klondike daily")).text
    assert "You have had your attempt" in (await ann.slash("solitaire daily")).text
    assert "You won" in (await win_daily(ann, "freecell")).text
    assert await board(ann, "solitaire") == []
    await world.wait(DAY)
    assert "Your clock started" in (await ann.slash("klondike daily")).text


async def test_someone_who_never_played_can_export_and_forget_and_is_not_stored(world, ann):
    assert not any(json.loads(await export(ann)).values())
    await forget(ann)
    assert {name for name, rows in rows_by_table(world).items() if rows} == {"days", "servers"}


async def test_export_holds_back_what_an_unfinished_game_hides(ann):
    await deal(ann, "klondike-1")
    saved, text = await ann.saved(), await export(ann)
    (game,) = json.loads(text)["games"]
    position = saved.game.position
    for card in (*position.stock, *sum(position.buried, ())):
        assert card.code not in text
    assert not {"number", "fingerprint", "line", "plan", "unsolved"} & set(game)
    assert write_moves(saved.advice.line[:5]) not in text
    assert game["table"]["columns"][0]["face_up"] == write_cards(position.table.columns[0].up)
    await ann.slash("klondike resume")
    await ann.press_all("Draw", "Menu", "Resign", "Resign")
    (game,) = json.loads(await export(ann))["games"]
    assert (game["cards"], game["number"]) == (write_cards(saved.deal.cards), saved.deal.number)
    assert [(turn["act"], turn["moves"][:4]) for turn in game["turns"]] == [
        ("move", "draw"),
        ("resign", ""),
    ]


async def test_export_holds_back_a_finished_game_whose_cards_are_in_play_again(ann):
    await win(ann)
    await ann.press_all("Challenge", "Join")
    finished, _ = json.loads(await export(ann))["games"]
    assert not {"cards", "number", "fingerprint", "position", "turns", "reviews"} & set(finished)
    assert "held back from 2 games" in ann.screen.text


async def test_export_holds_back_a_daily_until_its_ranking_closes(world, ann):
    await win_daily(ann)
    await ann.slash("freecell daily")
    await wait_until(world, "01-02 01:59")
    won, unfinished = json.loads(await export(ann))["games"]
    assert not {"cards", "position", "table", "turns", "recap", "line"} & {*won, *unfinished}
    assert won["results"][0]["points"] == 1000
    await wait_until(world, "01-02 02:00")
    assert json.loads(await export(ann))["games"][0]["turns"][0]["moves"] == "1-f"


async def test_more_than_a_file_holds_comes_in_parts(world, ann):
    for _ in range(3):
        await lose(ann)
    world.sql(
        "UPDATE turns SET moves = ? WHERE act != 'auto'", "draw " * (exports.LARGEST_PART // 12)
    )
    first = await export(ann)
    second = download(await ann.press("Next part"))
    assert "Next part" not in ann.screen.labels
    assert max(len(first), len(second)) < 10 << 20
    parts = [json.loads(text)["games"] for text in (first, second)]
    assert [[game["id"] for game in part] for part in parts] == [[1, 2], [3]]
