"""What may be posted for a whole channel, and which subject each message follows."""

from collections.abc import Collection
from datetime import timedelta

from bot.model.days import moment
from bot.model.posts import (
    A_TABLE,
    IN_A_DM,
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
from bot.store import entries, games, outbox, puzzle_entries, servers
from bot.store import posts as store
from bot.store.members import are_listed, listed_name
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.services import Player, Services
from engine.language import Phrase, PluralPhrase

LONGEST_SENDING = 120
KEPT = timedelta(days=30)


class AlreadyPosted(Refusal):
    def __init__(self, posted: StoredPost, server: int | None) -> None:
        super().__init__(
            Phrase("That has been posted here already: {link}", link=posted.link(server))
            if posted.message
            else Phrase("That has been posted here already.")
        )


async def check_may_post(
    sql: Sql, player: Player, place: Place, now: float, subject: Subject | None = None
) -> None:
    """The one policy. `claim` applies it, and so may whatever is about to make a subject."""
    if place.is_alone:
        raise Refusal(
            Phrase("Nobody else can see or join that here. Use it in a server or a group chat.")
        )
    await members.check_not_barred(sql, player)
    if subject and await _is_void(sql, subject, place, player.id):
        raise Refusal(
            Phrase("An admin has voided this result in this server, so I do not post it here.")
        )
    if subject and subject.topic is Topic.REPLAY:
        until = await games.secret_until(sql, int(subject.key))
        if now < until:
            raise Refusal(
                Phrase(
                    "Others are still playing these cards. You can show them to a channel "
                    "when ranking closes, {when}.",
                    when=moment(until, "R"),
                )
            )
    times = await store.times_since(sql, player.id, place.channel, now - PACE.total_seconds())
    if len(times) >= MOST_POSTS:
        raise Refusal(
            PluralPhrase(
                "You have made {n} post here in {minutes} minutes. You can post again {when}.",
                "You have made {n} posts here in {minutes} minutes. You can post again {when}.",
                MOST_POSTS,
                minutes=PACE.seconds // 60,
                when=moment(min(times) + PACE.total_seconds(), "R"),
            )
        )


async def check_now(services: Services, player: Player, place: Place) -> None:
    await check_may_post(services.database.read, player, place, services.clock())


async def poster_of(services: Services, post: LivePost) -> str | None:
    """The name of whoever asked for a post, unless its server is no longer to see it as theirs."""
    sql = services.database.read
    if await _is_void(sql, post.subject, post.place, post.player):
        return None
    return await listed_name(sql, post.place.guild, post.player)


async def _is_void(sql: Sql, subject: Subject, place: Place, player: int | None) -> bool:
    if subject.topic is Topic.DAILY_PUZZLE:
        day, _, _ = subject.key.partition(" ")
        return await puzzle_entries.is_void(sql, place.guild, player, day)
    return subject.topic in OF_A_GAME and await entries.is_void(sql, int(subject.key), place.guild)


async def claim(
    services: Services,
    player: Player,
    place: Place,
    subject: Subject,
    server: int | None,
    names: Collection[int],
) -> LivePost:
    """Take the right to make a player's post, which has been drawn with `names`.

    `server` is where it is, for a link to it.
    """
    now = services.clock()
    async with services.database.write() as sql:
        posted = await store.find(sql, subject, place.channel)
        if posted and subject.topic is not Topic.TABLE and _may_be_there(posted, now):
            raise AlreadyPosted(posted, server)
        await check_may_post(sql, player, place, now, subject)
        await members.remember(sql, player)
        await _know(sql, place)
        post = await store.add(sql, subject, place, player.id, now)
        # A bar or an erasure since it was drawn found no post to mark as behind.
        if not await are_listed(sql, place.guild, names):
            await store.renamed(sql, post)
        # If nothing more is heard of it, the bot looks for it in the channel.
        await outbox.set_doubt(sql, post, now)
        await outbox.put_off(sql, post, now + LONGEST_SENDING)
        return post


def _may_be_there(posted: StoredPost, now: float) -> bool:
    """One that never arrived may be asked for again: the player can see that it is missing."""
    is_being_sent = posted.doubted_at is not None and now - posted.doubted_at < LONGEST_SENDING
    return posted.message is not None or is_being_sent


async def owe(sql: Sql, subject: Subject, place: Place, now: float) -> None:
    """Have the bot make a post by itself, once this transaction is saved, unless it has."""
    if await store.find(sql, subject, place.channel) is None:
        await _know(sql, place)
        await store.add(sql, subject, place, None, now)


async def owe_dm(sql: Sql, subject: Subject, player: int, now: float) -> None:
    await store.add(sql, subject, Place(IN_A_DM, None), player, now)


async def recognise(services: Services, subject: Subject, place: Place, message: int) -> bool:
    """Make sure that a pressed post is kept up to date, and say whether the bot can reach it.

    It is not known if it is an old one, or if the bot was killed while sending it.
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
                await store.show_table(sql, message, Revision(int(subject.key), -1), 0)
    return place.reachable and not (known and known.refused)


async def renames_of(services: Services, message: int) -> int | None:
    """None for a message that is not among the posts."""
    known = await store.of_message(services.database.read, message)
    return known.renames if known else None


async def show_table(
    services: Services,
    place: Place,
    message: int,
    at: Revision | None,
    names: Collection[int],
    renames: int,
) -> None:
    """A public message has just been drawn with a game's table, or with something else."""
    if at is None and await store.of_message(services.database.read, message) is None:
        return
    async with services.database.write() as sql:
        await _know(sql, place)
        await store.take_on(sql, A_TABLE, place, message, services.clock())
        await store.show_table(sql, message, at, renames)
        await store.add_names(sql, message, names)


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
        await store.retire_older(sql, services.clock() - KEPT.total_seconds())
        await store.remove_spent(sql, services.clock() - PACE.total_seconds())


async def _know(sql: Sql, place: Place) -> None:
    if place.guild:
        await servers.know(sql, place.guild)
