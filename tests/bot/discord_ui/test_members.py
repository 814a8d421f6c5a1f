import pytest

from tests.support.endings import MINUTE, board, deal, finish, win, win_daily


@pytest.fixture
def club(world):
    return world.guilds[world.channel.id]


def rename(world, person, nickname):
    world.env.backend.get_member(world.guilds[person.channel.id].id, person.id).nick = nickname


async def test_each_server_shows_the_name_that_a_player_has_there(world, ann, bob):
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    mod = world.person("Mod", admin=True)
    rename(world, ann, "Queen of Clubs")
    await win(elsewhere)
    await win(ann)
    await win_daily(ann)
    assert "**Queen of Clubs** won" in (await ann.press("Share")).text
    assert await board(bob) == ["🥇 Queen of Clubs · 2,000"]
    assert await board(elsewhere) == ["🥇 Ann · 1,000"]
    for page in (
        await bob.slash("solitaire daily"),
        await bob.slash("klondike stats", player=ann.user),
        await mod.slash("solitaire-admin bar", player=ann.user),
        await mod.slash("solitaire-admin log"),
        await mod.slash("solitaire-admin readmit"),
    ):
        assert "Queen of Clubs" in page.text
    assert world.sql("SELECT name FROM players WHERE id = ?", ann.id) == [("Ann",)]


async def test_a_new_nickname_shows_without_the_player_having_to_play(world, ann, bob):
    await win(ann)
    await board(bob)
    rename(world, ann, "Annie")
    await world.wait(MINUTE)
    assert await board(bob) == ["🥇 Annie · 1,000"]


@pytest.mark.parametrize("command", ["klondike leaderboard", "solitaire daily", "klondike stats"])
async def test_someone_who_has_left_is_no_longer_named(world, club, ann, bob, command):
    await win(ann)
    await win_daily(ann)
    world.env.backend.remove_member(club.id, ann.id)
    options = {"player": ann.user} if "stats" in command else {}
    assert "Ann" not in (await bob.slash(command, **options)).text


async def test_those_below_move_up_and_a_leaver_is_back_on_playing_there_again(
    world, club, ann, bob
):
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    await win(ann, "klondike-3")
    await win(bob)
    await deal(ann, "klondike-1")
    world.env.backend.remove_member(club.id, ann.id)
    assert await board(bob) == ["🥇 Bob · 1,000"]
    assert "You have this board to yourself." in bob.screen.text
    assert "hidden from the boards" in (await finish(elsewhere, "klondike", seconds=600)).text
    assert await board(bob) == ["🥇 Bob · 1,000"]
    await deal(world.person("Ann", user=ann.user), "freecell")
    assert await board(bob) == ["🥇 Ann · 2,600", "🥈 Bob · 1,000"]


async def test_a_whole_page_of_leavers_makes_way_for_the_next(world, club, ann):
    await win(ann)
    for player in range(1, 16):
        world.sql("INSERT INTO players (id, name) VALUES (?, 'Gone')", player)
        world.sql(
            "INSERT INTO members (guild, player, name) VALUES (?, ?, 'Gone')", club.id, player
        )
        world.sql("INSERT INTO totals VALUES (?, ?, 'klondike', 'all', 5000)", player, club.id)
    assert await board(ann, period="all") == ["🥇 Ann · 1,000"]
