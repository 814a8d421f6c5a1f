"""Scheduling the sending, editing and deleting of posts, and recording how each try ended."""

from collections.abc import Collection

from bot.model.posts import Post, Shards
from bot.model.subjects import OwnTable, SharedTable
from bot.store import outbox as store
from bot.store import posts
from bot.usecases.services import Services

MINUTE, HOUR, DAY = 60, 3600, 86_400
EDIT_GAP = 5
"""The fewest seconds between two edits of a post."""
RESERVED_FOR = 30
"""Seconds for which a post is locked for the process that works on it.

After that another process may try, in case the first was killed.
"""
OVERDUE_AFTER = 10 * MINUTE


async def waiting(
    services: Services, shards: Shards, with_token: Collection[int] = (), busy: Collection[int] = ()
) -> list[tuple[float, Post]]:
    """Return the posts to work on next, each with the time at which it is due.

    `with_token` has the ids of posts for which this process holds an interaction token. `busy` has
    the ids of posts that are being worked on, which are left out.
    """
    return await store.waiting(services.database.read, services.clock(), shards, with_token, busy)


async def overdue(services: Services, *, refused: bool) -> int:
    """Count the posts that have been failing for longer than `OVERDUE_AFTER`.

    If `refused` is True, count those that Discord refuses, which only a server's admins can fix.
    Otherwise count the rest.
    """
    since = services.clock() - OVERDUE_AFTER
    return await store.count_overdue(services.database.read, since, refused=refused)


async def reserve(services: Services, due: list[Post]) -> list[Post]:
    """Lock the due posts against other processes, and return those that were locked, reloaded."""
    async with services.database.write() as sql:
        now = services.clock()
        reserved = [await store.reserve(sql, post, now, RESERVED_FOR) for post in due]
    return [post for post in reserved if post]


async def sent(services: Services, post: Post, message: int, names: Collection[int]) -> None:
    """Record that a post was sent as `message`, naming the players in `names`."""
    async with services.database.write() as sql:
        if post.is_dm:
            await posts.remove(sql, post)
            return
        await posts.set_message(sql, post, message)
        await posts.set_names(sql, post, names)
        if isinstance(post.subject, OwnTable | SharedTable):
            await posts.set_table(sql, post, post.subject, post.subject.game)
        # Discord may answer a retry with the message from an earlier try, whose content may be old.
        # So after a retry the post stays out of date, and gets an edit.
        await store.shown(
            sql, post, post.version if post.tries == 1 else 0, services.clock(), EDIT_GAP
        )


async def edited(services: Services, post: Post, names: Collection[int] | None) -> None:
    """Record that a post's message is up to date.

    `names` are the players whom the message names now, or None if it was not changed.
    """
    async with services.database.write() as sql:
        if names is not None:
            await posts.set_names(sql, post, names)
        await store.shown(sql, post, post.version, services.clock(), EDIT_GAP)


async def try_later(services: Services, post: Post, *, refused: bool = False) -> None:
    """Schedule a retry of a failed post, with exponential backoff.

    A post that Discord `refused` waits longer, since Discord bans a host for too many refusals.
    """
    first, longest = (MINUTE, DAY) if refused else (EDIT_GAP, HOUR)
    if refused != post.refused:
        post = post._replace(tries=1, refused=refused)
    wait = min(first * 2 ** min(post.tries - 1, 16), longest)
    async with services.database.write() as sql:
        await store.failed(sql, post, services.clock(), wait)


async def retry_refused(services: Services, guild: int, channel: int | None) -> None:
    """Retry a server's refused posts at once, since the cause may be gone.

    If `channel` is given, only the posts in that channel are retried.
    """
    if await posts.select(
        services.database.read, "shown < version AND refused AND guild = ?", guild
    ):
        async with services.database.write() as sql:
            await store.retry_refused(sql, guild, channel)


async def give_up(services: Services, post: Post) -> None:
    """Stop sending or editing a post, because its message was deleted or will not be sent."""
    async with services.database.write() as sql:
        await (posts.remove if post.is_dm else store.set_gone)(sql, post)
