"""What may be posted for a whole channel, and when a post that has fallen behind is edited."""

from collections.abc import Collection
from datetime import timedelta

from bot.model.posts import (
    A_TABLE,
    MOST_POSTS,
    OF_A_GAME,
    PACE,
    LivePost,
    Place,
    StoredPost,
    Subject,
    Topic,
)
from bot.model.refusal import Refusal
from bot.model.saved_game import Revision, SavedGame
from bot.store import entries, games, servers
from bot.store import posts as store
from bot.store.members import listed_name
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.services import Player, Services

EDIT_GAP = 5
"""The fewest seconds between two edits of a live post."""
LONGEST_SENDING = 120
KEPT = timedelta(days=30)
LONGEST_EDIT = 10
"""Seconds. An edit is given up after this, so that no other can overtake it."""
LONGEST_RETRY = 3600
MOST_CONSIDERED = 200


class AlreadyPosted(Refusal):
    def __init__(self, posted: StoredPost, server: int | None) -> None:
        where = f": {posted.link(server)}" if posted.message else "."
        super().__init__(f"That has been posted here already{where}")


async def check_may_post(
    sql: Sql, player: Player, place: Place, now: float, subject: Subject | None = None
) -> None:
    """The one policy. `claim` applies it, and so may whatever is about to make a subject."""
    if place.is_alone:
        raise Refusal("Nobody else can see or join that here. Use it in a server or a group chat.")
    await members.check_not_barred(sql, player)
    if subject and await _is_void(sql, subject, place):
        raise Refusal("An admin has voided this win in this server, so I do not post it here.")
    if subject and subject.topic is Topic.REPLAY:
        until = await games.secret_until(sql, int(subject.key))
        if now < until:
            raise Refusal(
                "Others are still playing these cards. You can show them to a channel "
                f"when ranking closes, <t:{until:.0f}:R>."
            )
    times = await store.times_since(sql, player.id, place.channel, now - PACE.total_seconds())
    if len(times) >= MOST_POSTS:
        raise Refusal(
            f"You have made {MOST_POSTS} posts here in {PACE.seconds // 60} minutes. "
            f"You can post again <t:{min(times) + PACE.total_seconds():.0f}:R>."
        )


async def check_now(services: Services, player: Player, place: Place) -> None:
    await check_may_post(services.database.read, player, place, services.clock())


async def poster_of(services: Services, post: LivePost) -> str | None:
    """The name of whoever asked for a post, unless its server is no longer to see it as theirs."""
    sql = services.database.read
    if await _is_void(sql, post.subject, post.place):
        return None
    return await listed_name(sql, post.place.guild, post.player)


async def _is_void(sql: Sql, subject: Subject, place: Place) -> bool:
    return subject.topic in OF_A_GAME and await entries.is_void(sql, int(subject.key), place.guild)


async def claim(
    services: Services, player: Player, place: Place, subject: Subject, server: int | None
) -> int:
    """Take the right to make a player's post. `server` is where it is, for a link to it."""
    now = services.clock()
    async with services.database.write() as sql:
        posted = None if subject == A_TABLE else await store.find(sql, subject, place.channel)
        # One that never arrived may be asked for again: the player can see that it is missing.
        if posted and (posted.message or now - posted.posted_at < LONGEST_SENDING):
            raise AlreadyPosted(posted, server)
        await check_may_post(sql, player, place, now, subject)
        await members.remember(sql, player)
        await _know(sql, place)
        return await store.add(sql, subject, place, player.id, now)


async def claim_own(services: Services, place: Place, subject: Subject) -> int | None:
    """The same for a post of the bot's own. None if it has been made, or may have been."""
    async with services.database.write() as sql:
        if await store.find(sql, subject, place.channel):
            return None
        await _know(sql, place)
        return await store.add(sql, subject, place, None, services.clock())


async def confirm(services: Services, post: int, message: int) -> None:
    async with services.database.write() as sql:
        await store.set_message(sql, post, message, services.clock() + EDIT_GAP)


async def withdraw(services: Services, post: int) -> None:
    """The post was certainly not made, so it can be claimed again."""
    async with services.database.write() as sql:
        await store.remove(sql, post)


async def recognise(services: Services, subject: Subject, place: Place, message: int) -> bool:
    """Make sure that a pressed post is kept up to date, and say whether the bot can reach it.

    It is not known if it is an old one, or if the bot was killed while sending it. One whose last
    edit was refused gets another try if its `place` is reachable, as when a thread is open again.
    """
    known = await store.of_message(services.database.read, message)
    if known is None or known.key != subject.key or (place.reachable and not known.reachable):
        async with services.database.write() as sql:
            await _know(sql, place)
            await store.take_on(sql, subject, place, message, services.clock())
            if place.reachable:
                await store.set_reachable(sql, message)
            if subject.topic is Topic.TABLE:
                # Its game may have gone on in a newer post. No revision is as low as this.
                await store.show_table(sql, message, Revision(int(subject.key), -1))
    return place.reachable and (known is None or known.reachable)


async def show_table(services: Services, place: Place, message: int, at: Revision | None) -> None:
    """A public message has just been drawn with a game's table, or with something else."""
    if at is None and await store.of_message(services.database.read, message) is None:
        return
    async with services.database.write() as sql:
        await _know(sql, place)
        await store.take_on(sql, A_TABLE, place, message, services.clock())
        await store.show_table(sql, message, at)


async def table_of(services: Services, post: LivePost) -> SavedGame | None:
    """The game of a table's post, unless it is gone, or its server does not see its one player."""
    sql = services.database.read
    saved = await games.load(sql, int(post.subject.key))
    if saved is None or saved.kind.anyone_moves:
        return saved
    return saved if await listed_name(sql, post.place.guild, saved.seat.player) else None


async def newest_table(services: Services, post: LivePost) -> StoredPost | None:
    subject = post.subject._replace(topic=Topic.TABLE)
    return await store.find(services.database.read, subject, post.place.channel)


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.remove_older(sql, services.clock() - KEPT.total_seconds())
        await store.remove_spent(sql, services.clock() - PACE.total_seconds())


async def _know(sql: Sql, place: Place) -> None:
    if place.guild:
        await servers.know(sql, place.guild)


async def behind(services: Services, held: Collection[int]) -> list[LivePost]:
    """`held` has the messages that this process can edit through an interaction's token."""
    return await store.behind(services.database.read, held, MOST_CONSIDERED)


async def reserve(services: Services, due: list[LivePost]) -> list[LivePost]:
    """Those that this process is to edit. If it is killed, they fall due again by themselves."""
    until = services.clock() + LONGEST_EDIT + EDIT_GAP
    async with services.database.write() as sql:
        return [post for post in due if await store.reserve(sql, post, until)]


async def edited(services: Services, post: LivePost) -> None:
    async with services.database.write() as sql:
        await store.edited(sql, post, services.clock() + EDIT_GAP)


async def try_later(services: Services, post: LivePost) -> None:
    wait = min(EDIT_GAP * 2 ** min(post.failures, 16), LONGEST_RETRY)
    async with services.database.write() as sql:
        await store.failed(sql, post, services.clock() + wait, reachable=post.place.reachable)


async def wait_for_a_press(services: Services, post: LivePost) -> None:
    """The bot may not edit it. A press on it brings a token that may."""
    async with services.database.write() as sql:
        await store.failed(sql, post, services.clock(), reachable=False)


async def let_go(services: Services, post: LivePost) -> None:
    """The message, or what it showed, is gone."""
    async with services.database.write() as sql:
        await store.let_go(sql, post)
