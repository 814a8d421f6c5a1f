"""Which live posts are to be edited and when, agreed between processes through the database."""

from collections.abc import Collection

from bot.model.posts import LivePost
from bot.store import posts as store
from bot.usecases.posts import EDIT_GAP
from bot.usecases.services import Services

LONGEST_EDIT = 10
"""Seconds. An edit is given up after this, so that no other can overtake it."""
LONGEST_RETRY = 3600
MOST_CONSIDERED = 200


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
