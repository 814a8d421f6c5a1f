from tests.support.endings import deal, finish, lose, win, win_daily


async def text_stats(person, game="klondike", **options):
    await person.switch("Text table")
    return (await person.slash(f"{game} stats", **options)).text


async def test_stats_count_each_difficulty_apart(ann):
    await win(ann, seconds=200, moves=180)
    await win(ann, seconds=500, moves=90)
    await lose(ann)
    await win_daily(ann)
    picture = await ann.slash("klondike stats")
    assert picture.picture.startswith(b"\x89PNG")
    assert "draw 1: 3 won of 4 played (75%). Wins in a row 1 · most in a row 2." in picture.alt
    assert (
        "**Klondike · draw 1**\n3 won of 4 played (75%)\nWins in a row 1 · most in a row 2\n"
        "Best time 3:20 · fewest moves 90 · best points 1,102\nRecent, oldest first: `WWLW`\n"
        "**Klondike · draw 3**\nNot played yet"
    ) in await text_stats(ann)
    assert ann.screen.picture is None


async def test_a_game_is_played_from_its_first_move_and_replacing_it_is_a_loss(ann):
    await deal(ann, "klondike-1")
    await deal(ann, "klondike-1")
    await ann.press("Draw")
    assert "0 won of 1 played" in (await ann.slash("klondike stats")).alt
    await deal(ann, "klondike-1")
    await ann.press("Start new game")
    text = await text_stats(ann)
    assert "0 won of 1 played" in text
    assert "`L`" in text


async def test_practice_wins_set_no_records(ann):
    await win(ann)
    await win(ann, seconds=10, moves=10, rescues=1)
    await finish(ann, await deal(ann, "klondike-1", deal=7), moves=10, seconds=10)
    assert (
        "3 won of 3 played (100%)\nWins in a row 0 · most in a row 1\n"
        "Best time 10:00 · fewest moves 150 · best points 1,000"
    ) in await text_stats(ann)


async def test_playing_on_from_a_review_is_not_counted(ann):
    await deal(ann, "klondike-1")
    await ann.press_all("Draw", "Menu", "Resign", "Resign", "Review", "Play from here")
    assert "You won" in (await finish(ann, "klondike")).text
    assert "0 won of 1 played" in await text_stats(ann)


async def test_another_players_stats_show_only_where_they_are_on_the_boards(world, ann, bob):
    elsewhere = world.server("Chess club")
    world.person("Ann", elsewhere, ann.user)
    refusal = "only if they are on this server's boards"
    assert refusal in (await bob.slash("klondike stats", player=ann.user)).text
    await win(ann)
    seen = await bob.slash("klondike stats", player=ann.user)
    assert "**Ann**" in seen.text
    assert "1 won of 1" in seen.alt
    for outsider in (world.person("Cat", elsewhere), bob.in_dm()):
        assert refusal in (await outsider.slash("klondike stats", player=ann.user)).text
