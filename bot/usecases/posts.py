"""Who may post in public and how often, and recording pressed messages to keep them up to date."""

from collections.abc import Collection
from datetime import date, timedelta

from bot.model.days import moment
from bot.model.posts import MOST_POSTS, PACE, Place, Post, PostState, table_subject
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.model.subjects import OwnTable, SharedTable, Subject
from bot.store import entries, games, outbox, puzzle_entries
from bot.store import posts as store
from bot.store.members import listed_name
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.payout import OWN_ANSWER
from bot.usecases.services import Player, Services
from engine.language import Language, Phrase, PluralPhrase

LONGEST_SENDING = 120
"""Seconds for which a player's post is reserved, to be sent as the reply to their interaction.

If it has not been sent by then, the background job sends it.
"""
KEPT = timedelta(days=30)
"""How long the row of a post that names nobody is kept after its last edit."""
VOIDED = Phrase("An admin has voided this result in this server, so I do not post it here.")


async def check_may_post(sql: Sql, player: Player, place: Place, now: float) -> None:
    """Raise `Refusal` unless the player may make a public post in this place now.

    They may not in a DM with the bot, when barred, or over the rate limit. `claim` checks this. A
    caller may also check it earlier, before it deals a game for the post.
    """
    if place.is_dm_with_bot:
        raise Refusal(
            Phrase("Nobody else can see or join that here. Use it in a server or a group chat.")
        )
    await members.check_not_barred(sql, player)
    pace = PACE.total_seconds()
    made, first = await store.count_since(sql, player.id, place.channel, now - pace, now)
    if made >= MOST_POSTS:
        raise Refusal(
            PluralPhrase(
                "You have made {n} post here in {minutes} minutes. You can post again {when}.",
                "You have made {n} posts here in {minutes} minutes. You can post again {when}.",
                MOST_POSTS,
                minutes=PACE.seconds // 60,
                when=moment(first + pace, "R"),
            )
        )


async def check_now(services: Services, player: Player, place: Place) -> None:
    await check_may_post(services.database.read, player, place, services.clock())


async def check_not_void(services: Services, guild: int | None, game: int) -> None:
    if await entries.is_void(services.database.read, game, guild):
        raise Refusal(VOIDED)


async def check_puzzle_not_void(services: Services, player: Player, day: date) -> None:
    if await puzzle_entries.is_void(services.database.read, player.guild, player.id, day):
        raise Refusal(VOIDED)


async def check_may_show_cards(services: Services, guild: int | None, game: int) -> None:
    await check_not_void(services, guild, game)
    until = await games.secret_until(services.database.read, game)
    if services.clock() < until:
        raise Refusal(
            Phrase(
                "Others are still playing these cards. You can show them to a channel "
                "when ranking closes, {when}.",
                when=moment(until, "R"),
            )
        )


async def claim(
    services: Services,
    player: Player,
    place: Place,
    subject: Subject,
    language: Language,
    server: int | None,
) -> Post:
    """Check that a player may make a post, then store it and reserve it for the caller to send.

    Raises `Refusal` if the channel has a post on this subject already, unless it is a table.
    `server` is the id of the channel's server, even if the bot is not a member. It is used to link
    to the earlier post.
    """
    async with services.database.write() as sql:
        now, earlier = services.clock(), await store.find(sql, subject, place.channel)
        if earlier and not isinstance(subject, OwnTable | SharedTable):
            if earlier.state is PostState.LIVE:
                link = earlier.link(server)
                raise Refusal(Phrase("That has been posted here already: {link}", link=link))
            if earlier.state is PostState.PENDING:
                if abs(now - earlier.posted_at) < LONGEST_SENDING:
                    raise Refusal(Phrase("That is being posted here just now."))
                await store.remove(sql, earlier)
        await check_may_post(sql, player, place, now)
        await members.remember(sql, player)
        post = await store.add(sql, subject, place, now, player.id, language.code)
        return await outbox.reserve(sql, post, now, LONGEST_SENDING) or post


async def cancel(services: Services, post: Post) -> None:
    """Remove a claimed post that was certainly not sent, so that the rate limit ignores it."""
    async with services.database.write() as sql:
        await store.remove(sql, post)


async def poster_name(services: Services, post: Post) -> str | None:
    """Return the name of the player who asked for a post, or None if they are not listed there."""
    return await listed_name(services.database.read, post.place.guild, post.player)


async def poster(services: Services, post: Post) -> Player:
    """Return the player who asked for a post.

    Raise `Refusal` if they are not listed in its server.
    """
    name = await poster_name(services, post)
    if not (name and post.player):
        raise Refusal(Phrase("An admin has barred you in this server, so here you play alone."))
    return Player(post.player, name, post.place.guild)


async def table_of(services: Services, game: int) -> SavedGame | None:
    """Return a game by its id, or None if it is gone or its kind may not be shown in public."""
    saved = await games.load(services.database.read, game)
    return saved if saved and saved.kind.may_be_public else None


async def newest(services: Services, subject: Subject, channel: int) -> Post | None:
    return await store.find(services.database.read, subject, channel)


async def of_message(services: Services, message: int) -> Post | None:
    return await store.of_message(services.database.read, message)


async def adopt(
    services: Services,
    message: int,
    subject: Subject,
    place: Place,
    presser: Player,
    language: Language,
) -> Post | None:
    """Start tracking a message whose button was pressed, so that it is kept up to date from now on.

    The message is not yet stored as a post of this subject, because it is old or is a duplicate.
    """
    async with services.database.write() as sql:
        now, owner = services.clock(), presser.id if isinstance(subject, OwnTable) else None
        post = await store.add(sql, subject, place, now, owner, language.code)
        await store.set_message(sql, post, message)
        await outbox.shown(sql, post, 0, now, OWN_ANSWER)
        if isinstance(subject, OwnTable | SharedTable):
            await store.set_table(sql, post, subject, subject.game)
        return await store.of_message(sql, message)


async def table_redrawn(
    services: Services, post: Post, game: int, names: Collection[int], *, by_a_turn: bool
) -> None:
    """Record that the reply to a button press has redrawn a table's post, so that it needs no edit.

    `post` was loaded before the press was handled, and a turn raises its version by one. If the
    version has risen by more, the reply may lack some change, so the post stays queued for an edit.
    """
    async with services.database.write() as sql:
        if post.subject not in (OwnTable(game), SharedTable(game)):
            if saved := await games.load(sql, game):
                await store.set_table(sql, post, table_subject(saved), game)
            by_a_turn = True
        await store.set_names(sql, post, names)
        version = post.version + 1 if by_a_turn else post.version
        await outbox.shown(sql, post, version, services.clock(), OWN_ANSWER)


async def discard_old(services: Services) -> None:
    now = services.clock()
    async with services.database.write() as sql:
        await store.remove_old(sql, now - KEPT.total_seconds(), now - PACE.total_seconds())
