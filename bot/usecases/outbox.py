"""When a post is sent or edited, and what follows from each way that a try can end."""

from collections.abc import Collection

from bot.model.posts import DMS, LivePost, Shards
from bot.store import outbox as store
from bot.store import posts
from bot.usecases.services import Services

MINUTE, HOUR, DAY = 60, 3600, 86_400
EDIT_GAP = 5
"""The fewest seconds between two edits of a live post."""
RESERVED_FOR = 15
"""Seconds. A process renews this while it works, so a post falls due again if it is killed."""
OVERDUE_AFTER = 10 * MINUTE
STALE_AFTER = DAY
"""A post that could not be made in this time is news no more."""
MOST_CONSIDERED = 200


async def waiting(services: Services, shards: Shards, held: Collection[int]) -> list[LivePost]:
    """`held` has the messages that this process can edit through an interaction's token."""
    sql = services.database.read
    return await store.to_send(sql, shards) + await store.to_edit(sql, held, MOST_CONSIDERED)


async def overdue(services: Services, *, refused: bool) -> int:
    """Only a server's admins can help those that are `refused`."""
    since = services.clock() - OVERDUE_AFTER
    return await store.count_overdue(services.database.read, since, refused=refused)


async def reserve(services: Services, due: list[LivePost]) -> list[LivePost]:
    """Those that this process is to work on, as they now stand."""
    now = services.clock()
    async with services.database.write() as sql:
        reserved = [await store.reserve(sql, post, now, now + RESERVED_FOR) for post in due]
    return [post for post in reserved if post]


async def set_doubt(services: Services, post: LivePost, at: float | None) -> bool:
    """False if its message has been found meanwhile."""
    async with services.database.write() as sql:
        return await store.set_doubt(sql, post, at)


async def in_doubt(services: Services, channel: int) -> list[LivePost]:
    return await store.in_doubt(services.database.read, channel)


async def shown(
    services: Services, post: LivePost, message: int, names: Collection[int] | None
) -> None:
    """The message shows the post's version. `names` is None if it was left as it was."""
    async with services.database.write() as sql:
        if post.subject.topic in DMS:
            await posts.remove(sql, post.id)
            return
        if post.message is None:
            await posts.set_message(sql, post, message)
        await store.shown(sql, post, services.clock() + EDIT_GAP)
        if names is not None:
            await posts.set_names(sql, message, names)


async def found(services: Services, post: LivePost, message: int) -> None:
    """A request in doubt did make the message. It stays behind, since nobody knows what it says."""
    async with services.database.write() as sql:
        if post.subject.topic in DMS:
            await posts.remove(sql, post.id)
            return
        await posts.set_message(sql, post, message)
        await store.put_off(sql, post, services.clock())


async def try_later(services: Services, post: LivePost, *, refused: bool = False) -> None:
    """Refusals are repeated more slowly, since Discord bans a host that earns too many."""
    first, longest = (MINUTE, DAY) if refused else (EDIT_GAP, HOUR)
    # Days of refusals do not make one server error a long fault.
    is_new_trouble = refused != post.refused
    failures, now = 0 if is_new_trouble else post.failures, services.clock()
    wait = min(first * 2 ** min(failures, 16), longest)
    async with services.database.write() as sql:
        if is_new_trouble:
            await store.count_afresh(sql, post, now)
        await store.failed(sql, post, now + wait, refused=refused)


async def try_refused_again(services: Services, guild: int, thread: int | None) -> bool:
    """One thread has changed, or else a channel or a role. Whether any post was waiting."""
    if not await store.refused_in(services.database.read, guild, thread):
        return False
    now = services.clock()
    async with services.database.write() as sql:
        for post in await store.refused_in(sql, guild, thread):
            # One that is due sooner than this may be reserved.
            if post.edit_after > now + RESERVED_FOR:
                await store.put_off(sql, post, now)
    return True


async def withdraw(services: Services, post: LivePost) -> None:
    """A player's post was surely not made, and does not count against their pace."""
    async with services.database.write() as sql:
        await posts.remove(sql, post.id)


async def give_up(services: Services, post: LivePost) -> None:
    """Its message has been deleted, or is not to be made."""
    async with services.database.write() as sql:
        if post.subject.topic in DMS:
            await posts.remove(sql, post.id)
        else:
            await store.set_missing(sql, post)


async def let_go(services: Services, post: LivePost) -> None:
    """Its message has been taken down, or shows something else."""
    async with services.database.write() as sql:
        await store.let_go(sql, post)
