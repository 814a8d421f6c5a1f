"""Posts, against the ways in which the real Discord fails. One process lives through them all."""

import asyncio
import itertools

import pytest
import pytest_asyncio

from tests.bot.process.seats import get, query
from tests.support.loopback.channels import THREAD
from tests.support.loopback.faults import HANG_UP, Fault
from tests.support.loopback.messages import buttons_of, text_of
from tests.support.loopback.payloads import ATTACH, GUILDS, READ_HISTORY
from tests.support.loopback.person import Person
from tests.support.loopback.stand_in import stand_in, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]
_numbers = itertools.count(2)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory, compiled):
    async with stand_in(tmp_path_factory.mktemp("posts")) as discord:
        yield discord


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(discord, port):
    bot = await discord.start(SPIDERBOT_MONITOR_PORT=str(port))
    yield bot
    assert await bot.stop() == 0
    assert "ERROR" not in bot.log
    assert (discord.api.unguarded, discord.api.reads) == ([], [])


@pytest.fixture
def ann(discord, bot):
    """An admin, in a channel that no other test uses."""
    person = Person(discord, next(_numbers))
    person.channel = person.id
    return person


def channel_of(person):
    return person.discord.channels[person.guild + person.channel]


def seen_by(person):
    here = str(channel_of(person).id)
    return [each for each in person.discord.api.public.values() if each["channel_id"] == here]


async def announce(person):
    return await person.slash("solitaire-admin announce", channel=str(channel_of(person).id))


async def hurried(bot, person, condition):
    """Cut short the bot's wait after a failure, and wait until a condition on the post holds."""
    of_channel = f"channel = {channel_of(person).id}"
    await until(lambda: query(bot, f"SELECT 1 FROM posts WHERE {of_channel} AND wait = 5"))
    query(bot, f"UPDATE posts SET wait = 0 WHERE {of_channel}")
    await person.slash("solitaire help")
    await until(lambda: query(bot, f"SELECT 1 FROM posts WHERE {of_channel} AND {condition}"))


@pytest.mark.parametrize("status", [HANG_UP, 500, 503])
async def test_a_post_whose_answer_was_lost_is_kept_single_by_its_nonce(discord, bot, ann, status):
    channel_of(ann).denied = READ_HISTORY | ATTACH
    await discord.gateway.tell_of(channel_of(ann))
    discord.api.faults.append(Fault(r"POST /channels", status, afterwards=True))
    await announce(ann)
    await hurried(bot, ann, "message")
    (post,) = seen_by(ann)
    assert "upload" not in text_of(post)


async def test_a_post_that_did_not_arrive_comes_after_its_nonce_is_forgotten(discord, bot, ann):
    discord.api.faults.append(Fault(r"POST /channels", 503))
    await announce(ann)
    await until(lambda: not discord.api.faults)
    query(bot, "UPDATE posts SET posted_at = posted_at - 600 WHERE state = 'pending'")
    await hurried(bot, ann, "message")
    assert len(seen_by(ann)) == 1


async def test_a_players_post_that_never_arrived_is_sent_by_the_bot(discord, bot, ann):
    discord.api.faults.append(Fault("callback", 404, 10062))
    await ann.slash("freecell race")
    await hurried(bot, ann, "tries")
    await until(lambda: seen_by(ann), 30)
    assert ["Join" in buttons_of(each) for each in seen_by(ann)] == [True]


async def test_a_global_limit_shows_in_the_health_check_and_then_passes(discord, bot, ann, port):
    discord.api.faults.append(Fault(r"POST /channels", 429, retry_after=2, is_global=True))
    await announce(ann)
    await until(lambda: not discord.api.faults)
    query(
        bot,
        "UPDATE posts SET first_try_at = first_try_at - 600 WHERE channel = ?",
        channel_of(ann).id,
    )
    assert await get(port, "/health") == (503, "Discord is not taking posts: 1 overdue.\n")
    assert 'spiderbot_posts_overdue{cause="failing"} 1.0' in (await get(port, "/metrics"))[1]
    await until(lambda: not query(bot, "SELECT 1 FROM posts WHERE state = 'pending'"))
    assert (await get(port, "/health"), len(seen_by(ann))) == ((200, "ok\n"), 1)


async def test_a_race_whose_answer_was_lost_is_not_forgotten(discord, bot, ann):
    discord.api.faults.append(Fault("callback", HANG_UP, afterwards=True))
    exchange = await ann.slash("freecell race")
    kept = "SELECT 1 FROM posts WHERE kind = 'race' AND message = ?"
    await until(lambda: query(bot, kept, int(exchange.message["id"])))
    assert ["Join" in buttons_of(each) for each in seen_by(ann)] == [True]


@pytest.mark.parametrize("then", [Fault("PATCH /webhooks", 404), Fault("callback", 404, 10062)])
async def test_an_answer_that_arrived_is_found_whatever_fails_next(discord, bot, ann, then):
    discord.api.faults.extend([Fault("callback", HANG_UP, afterwards=True), then])
    exchange = await ann.slash("spider together")
    await hurried(bot, ann, f"message = {exchange.message['id']}")
    assert (len(seen_by(ann)), discord.api.faults) == (1, [])


@pytest.mark.parametrize("status", [HANG_UP, 500])
async def test_a_follow_up_whose_answer_was_lost_comes_once(discord, bot, ann, status):
    await ann.slash("klondike new", draw=1, deal=2)
    discord.api.faults.append(Fault("POST /webhooks", status, afterwards=True))
    exchange = await Person(discord, 999).choose_first(on=ann.table)
    await until(lambda: not discord.api.faults)
    # discord.py would repeat it after a second.
    await asyncio.sleep(1.3)
    assert len(exchange.messages.keys() - {ann.table["id"]}) == 1


async def test_a_locked_thread_is_refused(discord, bot, ann):
    ann.guild, ann.channel = GUILDS[1], THREAD
    channel_of(ann).locked = True
    assert "Unlock the thread" in (await announce(ann)).text


async def test_the_operators_erasure_reaches_a_thread_when_it_opens_again(discord, bot, ann):
    ann.channel, thread = THREAD, discord.channels[GUILDS[0] + THREAD]
    await announce(ann)
    await ann.slash("freecell daily")
    await until(lambda: f"Player {ann.id}" in str(seen_by(ann)))
    thread.archived = True
    forget = await asyncio.create_subprocess_exec(
        *discord.program("forget", str(ann.id)), env=discord.environment(), cwd=discord.folder
    )
    assert await forget.wait() == 0
    await until(lambda: query(bot, "SELECT 1 FROM posts WHERE refused"), 30)
    assert f"Player {ann.id}" in str(seen_by(ann))
    thread.archived = False
    await discord.gateway.tell_of(thread)
    await until(lambda: f"Player {ann.id}" not in str(seen_by(ann)))


async def test_a_race_is_found_though_the_librarys_own_repeat_was_too_late(discord, bot, ann):
    discord.api.faults += [Fault("callback", 500, afterwards=True), Fault("callback", 404, 10062)]
    exchange = await ann.slash("freecell race")
    await hurried(bot, ann, f"message = {exchange.message['id']}")
    assert ["Join" in buttons_of(each) for each in seen_by(ann)] == [True]
