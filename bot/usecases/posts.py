"""What a player may post for a whole channel, and what a press on a post means for it."""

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
"""Seconds that a player's post is left to their own interaction, before the bot sends it."""
KEPT = timedelta(days=30)
"""From its last edit, for a post that names nobody."""
VOIDED = Phrase("An admin has voided this result in this server, so I do not post it here.")


async def check_may_post(sql: Sql, player: Player, place: Place, now: float) -> None:
    """The rules for every post. `claim` applies them, and so may what is about to deal for one."""
    if place.is_alone:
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
    """Take the right to make a player's post. A channel gets one on each subject but a table.

    `server` is where it is, for a link, even if the bot is not a member.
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
    """A player's post was surely not made, so it does not count against their pace."""
    async with services.database.write() as sql:
        await store.remove(sql, post)


async def poster_name(services: Services, post: Post) -> str | None:
    """The name of whoever asked for a post, unless its server no longer sees them."""
    return await listed_name(services.database.read, post.place.guild, post.player)


async def poster(services: Services, post: Post) -> Player:
    """The player whose own post it is."""
    name = await poster_name(services, post)
    if not (name and post.player):
        raise Refusal(Phrase("An admin has barred you in this server, so here you play alone."))
    return Player(post.player, name, post.place.guild)


async def table_of(services: Services, game: int) -> SavedGame | None:
    """A game, if it is still kept and its table may be shown to a channel."""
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
    """Keep a pressed message up to date from now on: an old one, or a second copy."""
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
    """The answer to a press has redrawn a table's post, which was read before the press.

    A turn raises the post's version by one. Any other rise is a change that the answer may lack.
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
