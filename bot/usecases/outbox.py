"""When a post is sent, edited or deleted, and what follows from each way that a try can end."""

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
"""Seconds. Then another process may try too, in case this one was killed."""
OVERDUE_AFTER = 10 * MINUTE


async def waiting(
    services: Services, shards: Shards, with_token: Collection[int] = (), busy: Collection[int] = ()
) -> list[tuple[float, Post]]:
    """The posts to work on next, each with the time at which it is due."""
    return await store.waiting(services.database.read, services.clock(), shards, with_token, busy)


async def overdue(services: Services, *, refused: bool) -> int:
    """How many posts have been failing for long. Only a server's admins can help `refused` ones."""
    since = services.clock() - OVERDUE_AFTER
    return await store.count_overdue(services.database.read, since, refused=refused)


async def reserve(services: Services, due: list[Post]) -> list[Post]:
    """Those of the posts that this process is to work on, as they now stand."""
    async with services.database.write() as sql:
        now = services.clock()
        reserved = [await store.reserve(sql, post, now, RESERVED_FOR) for post in due]
    return [post for post in reserved if post]


async def sent(services: Services, post: Post, message: int, names: Collection[int]) -> None:
    """Discord has made the post's message."""
    async with services.database.write() as sql:
        if post.is_dm:
            await posts.remove(sql, post)
            return
        await posts.set_message(sql, post, message)
        await posts.set_names(sql, post, names)
        if isinstance(post.subject, OwnTable | SharedTable):
            await posts.set_table(sql, post, post.subject, post.subject.game)
        # A repeat may be answered with the message of an earlier try, whatever that one says.
        await store.shown(
            sql, post, post.version if post.tries == 1 else 0, services.clock(), EDIT_GAP
        )


async def edited(services: Services, post: Post, names: Collection[int] | None) -> None:
    """The message is up to date. `names` is None if it was left as it was."""
    async with services.database.write() as sql:
        if names is not None:
            await posts.set_names(sql, post, names)
        await store.shown(sql, post, post.version, services.clock(), EDIT_GAP)


async def try_later(services: Services, post: Post, *, refused: bool = False) -> None:
    """Refusals are repeated more slowly, since Discord bans a host that earns too many."""
    first, longest = (MINUTE, DAY) if refused else (EDIT_GAP, HOUR)
    if refused != post.refused:
        post = post._replace(tries=1, refused=refused)
    wait = min(first * 2 ** min(post.tries - 1, 16), longest)
    async with services.database.write() as sql:
        await store.failed(sql, post, services.clock(), wait)


async def hurry_refused(services: Services, guild: int, channel: int | None) -> None:
    """Try a server's refused posts again at once, since what stood in their way may have gone."""
    if await posts.select(
        services.database.read, "shown < version AND refused AND guild = ?", guild
    ):
        async with services.database.write() as sql:
            await store.hurry_refused(sql, guild, channel)


async def give_up(services: Services, post: Post) -> None:
    """The post's message has been deleted, or is not to be made."""
    async with services.database.write() as sql:
        await (posts.remove if post.is_dm else store.set_gone)(sql, post)
