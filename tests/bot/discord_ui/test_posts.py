from tests.support.endings import finish, win_daily


def edits(world):
    return [each for each in world.env.http_requests if each.method == "PATCH"]


async def test_a_result_is_posted_once_however_often_share_is_pressed(world, ann):
    ending = await win_daily(ann)
    post = await ann.press("Share")
    await world.restart()
    again = await ann.press("Share", on=ending)
    assert (post.private, again.private) == (False, True)
    assert again.text.endswith(f"/{world.channel.id}/{post.id}")


async def test_a_member_past_their_pace_gets_the_table_in_private(world, ann, bob):
    tables = [await ann.slash("spider new", public=True) for _ in range(6)]
    assert [table.private for table in tables] == [False] * 5 + [True]
    assert "5 posts here in 10 minutes" in tables[-1].text
    assert "Deal" in tables[-1].enabled
    assert not (await bob.slash("spider new", public=True)).private
    await world.wait(601)
    assert not (await ann.slash("spider resume", public=True)).private


async def test_a_public_table_follows_moves_that_are_made_elsewhere(world, ann):
    post = await ann.slash("spider new", public=True)
    await ann.slash("spider move", moves="deal")
    await world.wait(6)
    assert "1 move " in post.text
    await ann.press("Deal")
    await world.restart()
    await world.wait(6)
    assert "2 moves " in post.text
    assert len(edits(world)) == 2


async def test_a_public_table_stops_showing_the_points_of_a_voided_win(world, ann):
    mod = world.person("Mod", admin=True)
    post = await ann.slash("klondike new", public=True)
    await finish(ann, "klondike")
    await world.wait(6)
    assert "points" in post.alt
    await mod.slash("solitaire-admin results", player=ann.user)
    await mod.press("Void")
    await world.wait(6)
    assert "on no board here" in post.text
    assert "points" not in post.text + post.alt
    assert "for the win" not in post.text


async def test_a_click_on_a_public_table_is_its_only_edit(world, ann):
    await ann.slash("spider new", public=True)
    for _ in range(3):
        await ann.press("Deal")
        await world.wait(6)
    assert edits(world) == []


async def test_only_the_newest_post_of_a_game_follows_it(world, ann):
    older = await ann.slash("spider new", public=True)
    newer = await ann.slash("spider resume", public=True)
    await ann.slash("spider move", moves="deal")
    await world.wait(6)
    assert "posted again" in older.text
    assert "1 move " in newer.text
