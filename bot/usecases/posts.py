"""Who may post for a whole channel: each subject once, and no member so often as to flood it."""

from datetime import timedelta

from bot.model.posts import A_TABLE, MOST_POSTS, PACE, Place, Subject, Topic
from bot.model.refusal import Refusal
from bot.model.saved_game import Revision, SavedGame
from bot.store import games, servers
from bot.store import posts as store
from bot.store.posts import Posted
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.services import Player, Services

EDIT_GAP = 5
"""The fewest seconds between two edits of a live post."""
LONGEST_SENDING = 120
KEPT = timedelta(days=30)


class AlreadyPosted(Refusal):
    def __init__(self, posted: Posted, server: int | None) -> None:
        link = f"https://discord.com/channels/{server or '@me'}/{posted.place.channel}"
        where = f": {link}/{posted.message}" if posted.message else "."
        super().__init__(f"That has been posted here already{where}")


class TooManyPosts(Refusal):
    def __init__(self, next_at: float) -> None:
        super().__init__(
            f"You have made {MOST_POSTS} posts here in {PACE.seconds // 60} minutes. "
            f"You can post again <t:{next_at:.0f}:R>."
        )


async def check_pace(sql: Sql, player: int, place: Place, now: float) -> None:
    times = await store.times_since(sql, player, place.channel, now - PACE.total_seconds())
    if len(times) >= MOST_POSTS:
        raise TooManyPosts(min(times) + PACE.total_seconds())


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
        await check_pace(sql, player.id, place, now)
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


async def game_of(services: Services, key: str) -> SavedGame | None:
    """The game of a table's post, unless it has been erased."""
    return await games.load(services.database.read, int(key))


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.remove_older(sql, services.clock() - KEPT.total_seconds())
        await store.remove_spent(sql, services.clock() - PACE.total_seconds())


async def _know(sql: Sql, place: Place) -> None:
    if place.guild:
        await servers.know(sql, place.guild)
