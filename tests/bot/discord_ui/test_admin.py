import pytest

from tests.support.endings import board, win, win_daily


@pytest.fixture
async def mod(world):
    return world.person("Mod", admin=True)


async def test_voiding_lets_the_next_best_win_count_and_is_logged_and_reversible(ann, mod):
    for seconds in (2400, 1800, 600, 150):
        await win(ann, seconds=seconds)
    page = await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void", on=page)
    assert "~~1,150 points~~ void" in page.text
    for period in ("week", "month", "all"):
        assert await board(ann, period=period) == ["🥇 Ann · 2,725"]
    await mod.press("Restore", on=page)
    assert await board(ann) == ["🥇 Ann · 3,025"]
    restored, _, voided, detail = (await mod.slash("solitaire-admin log")).text.splitlines()[1:]
    assert restored == "**Mod** restored a result of **Ann**"
    assert voided == "**Mod** voided a result of **Ann**"
    assert detail.endswith("1,150 points in Klondike · draw 1 · 1 Jan 2026")


async def test_voiding_twice_takes_the_points_once(world, ann, mod):
    await win(ann, "klondike-3")
    await win(ann)
    pages = [await mod.slash("solitaire-admin results", player=ann.user) for _ in range(2)]
    for page in pages:
        await mod.press("Void", on=page)
    assert await board(ann) == ["🥇 Ann · 1,600"]
    assert world.sql("SELECT count(*) FROM admin_log") == [(1,)]


async def test_a_voided_daily_leaves_this_server_only_and_reopening_does_not_bring_it_back(
    world, ann, mod
):
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    await win_daily(ann)
    await elsewhere.slash("klondike daily")
    await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void")
    await ann.slash("klondike daily")
    assert await board(ann, "solitaire") == []
    assert "🥇" not in (await ann.slash("solitaire daily")).text
    assert "not counted here" in ann.screen.text
    assert await board(elsewhere, "solitaire") == ["🥇 Ann · 1,000"]
    assert "1 won of 1" in (await ann.slash("klondike stats")).alt


async def test_a_bar_hides_a_player_here_until_they_are_readmitted(world, ann, bob, mod):
    elsewhere = world.person("Ann", world.server("Chess club"), ann.user)
    for person, key in ((ann, "klondike-3"), (elsewhere, "klondike-3"), (bob, "klondike-1")):
        await win(person, key)
    assert "**Ann** is now barred" in (await mod.slash("solitaire-admin bar", player=ann.user)).text
    await win(ann)
    await win_daily(ann)
    assert await board(ann) == ["🥇 Bob · 1,000"]
    assert "An admin has barred you" in ann.screen.text
    assert "Ann" not in (await bob.slash("solitaire daily")).text
    assert "only if" in (await bob.slash("klondike stats", player=ann.user)).text
    assert await board(elsewhere) == ["🥇 Ann · 1,600"]
    assert "**Ann**" in (await mod.slash("solitaire-admin readmit")).text
    await mod.press("Readmit")
    assert await board(ann) == ["🥇 Ann · 3,600", "🥈 Bob · 1,000"]
    assert "was not barred" in (await mod.slash("solitaire-admin readmit", player=ann.user)).text
    log = (await mod.slash("solitaire-admin log")).text
    assert log.count("**Mod** readmitted **Ann**") == log.count("**Mod** barred **Ann**") == 1


async def test_the_log_is_paged_and_kept_for_each_server(world, ann, mod):
    for deed in ("bar", "readmit") * 5:
        await mod.slash(f"solitaire-admin {deed}", player=ann.user)
    assert (await mod.slash("solitaire-admin log")).text.count("**Mod**") == 6
    assert (await mod.press("Next")).text.count("**Mod**") == 4
    other = world.person("Other", world.server("Chess club"), admin=True)
    assert "The log is empty" in (await other.slash("solitaire-admin log")).text


async def test_a_server_that_opens_the_commands_to_everyone_gives_nobody_their_power(world, ann):
    guild = world.guilds[world.channel.id]
    registered = {each.name: each.id for each in await world.bot.tree.fetch_commands()}
    guild.set_command_permissions(registered["solitaire-admin"], {guild.default_role: True})
    player = {"player": ann.user}
    for command, options in [
        ("announce", {"channel": world.channel}),
        ("announce", {}),
        ("results", player),
        ("bar", player),
        ("readmit", player),
        ("readmit", {}),
        ("log", {}),
    ]:
        assert "Manage Server" in (await ann.slash(f"solitaire-admin {command}", **options)).text
    assert world.sql("SELECT * FROM bars") == world.sql("SELECT * FROM daily_posts") == []


async def test_buttons_stop_working_when_their_admin_loses_the_permission(world, ann, bob, mod):
    await win(ann)
    pages = {
        "Void": await mod.slash("solitaire-admin results", player=ann.user),
        "Readmit": await mod.slash("solitaire-admin bar", player=bob.user),
        "Turn off": await mod.slash("solitaire-admin announce", channel=world.channel),
    }
    guild = world.guilds[world.channel.id]
    world.env.backend.remove_member_role(guild.id, mod.id, guild.roles["Admin"].id)
    for label, page in pages.items():
        assert "Manage Server" in (await mod.press(label, on=page)).text
    assert await board(ann) == ["🥇 Ann · 1,000"]
    assert world.sql("SELECT player, channel FROM bars, servers") == [(bob.id, world.channel.id)]


async def test_the_barred_players_are_paged(world, mod):
    barred = [world.person(f"Player {number}") for number in range(7)]
    for person in barred:
        await mod.slash("solitaire-admin bar", player=person.user)
    first = (await mod.slash("solitaire-admin readmit")).text
    last = (await mod.press("Next")).text
    pages = sorted((str(each.id) in first, str(each.id) in last) for each in barred)
    assert pages == [(False, True)] + [(True, False)] * 6
