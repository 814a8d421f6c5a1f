"""What a server's admins may do to its boards. Every change is logged and can be undone."""

from datetime import date
from typing import NamedTuple

from bot.model.admin import AdminAction, Logged, Member
from bot.model.boards import Solve, Win
from bot.model.refusal import Refusal
from bot.model.subjects import OwnTable, SharedDaily, SharedPuzzle, SharedReplay
from bot.store import admin as store
from bot.store import daily_standings, entries, posts, puzzle_entries
from bot.store.sqlite.database import Sql
from bot.usecases import members
from bot.usecases.services import Player, Services
from engine.language import Phrase

PAGE = 6
"""The number of rows on a page of an admin's list.

A list is returned with one extra row if another page follows.
"""


class Admin(NamedTuple):
    """A member who has the Manage Server permission in this server at the time of the request."""

    id: int
    name: str
    guild: int
    account_name: str


class PlayerResults(NamedTuple):
    player: Member
    barred: bool
    wins: list[tuple[Win | Solve, bool]]
    """The player's wins and solved Daily Puzzles, each paired with whether it is void."""


def as_admin(player: Player, *, manages_server: bool) -> Admin:
    """Return the player as an `Admin`, or raise `Refusal` if they do not manage the server.

    Call this on every request: a server can show admin commands to anyone, and a button still works
    after its user has lost their role.
    """
    if player.guild is None or not manages_server:
        raise Refusal(
            Phrase("Only members with Manage Server can do that, in a server that I am in.")
        )
    return Admin(player.id, player.name, player.guild, player.account_name)


async def introduce(sql: Sql, admin: Admin) -> None:
    """Insert or update the admin as a player and a member, so that other rows can refer to them."""
    await members.remember(sql, Player(*admin))


async def player_results(services: Services, admin: Admin, player: int, page: int) -> PlayerResults:
    sql = services.database.report
    return PlayerResults(
        await store.member(sql, admin.guild, player),
        await store.is_barred(sql, admin.guild, player),
        await entries.of_player(sql, admin.guild, player, page * PAGE, PAGE + 1),
    )


async def set_void(services: Services, admin: Admin, game: int, void: bool) -> int:
    """Void or restore a win in the admin's server, and return the id of its player."""
    async with services.database.write() as sql:
        player = await entries.player_of(sql, game, admin.guild)
        if player is None:
            raise Refusal(Phrase("That result is no longer on this server's boards."))
        if await entries.set_void(sql, game, admin.guild, void):
            await _note_void(sql, admin, services.clock(), player, void, game=game)
            await daily_standings.shares_changed(sql, admin.guild, player, game)
    return player


async def set_puzzle_void(
    services: Services, admin: Admin, player: int, day: date, void: bool
) -> None:
    async with services.database.write() as sql:
        if await puzzle_entries.set_void(sql, admin.guild, player, day, void):
            await _note_void(sql, admin, services.clock(), player, void, puzzle_day=day)


async def _note_void(
    sql: Sql,
    admin: Admin,
    now: float,
    player: int,
    void: bool,
    game: int | None = None,
    puzzle_day: date | None = None,
) -> None:
    await introduce(sql, admin)
    await members.standing_changed(sql, admin.guild, player)
    await posts.server_changed(sql, admin.guild, now)
    for post in await posts.owned_by(sql, player, admin.guild):
        match post.subject:
            case OwnTable(shown) if shown == game:
                await posts.changed(sql, post.subject)
            case SharedReplay(shown) | SharedDaily(shown) if void and shown == game:
                await posts.withdraw(sql, [post])
            case SharedPuzzle(day) if void and day == puzzle_day:
                await posts.withdraw(sql, [post])
    deed = AdminAction.VOIDED if void else AdminAction.RESTORED
    await store.write_log(sql, admin.guild, now, admin.id, deed, player, game, puzzle_day)


async def set_barred(
    services: Services, admin: Admin, player: int, barred: bool
) -> tuple[Member, bool]:
    """Bar or readmit a player. Return the player with their name, and whether anything changed."""
    async with services.database.write() as sql:
        await introduce(sql, admin)
        changed = await store.set_barred(sql, admin.guild, player, barred)
        if changed:
            await members.standing_changed(sql, admin.guild, player)
            await posts.server_changed(sql, admin.guild, services.clock())
            await daily_standings.shares_changed(sql, admin.guild, player)
            if barred:
                await members.unlist(sql, admin.guild, player, services.clock())
            deed = AdminAction.BARRED if barred else AdminAction.READMITTED
            await store.write_log(sql, admin.guild, services.clock(), admin.id, deed, player)
        return await store.member(sql, admin.guild, player), changed


async def barred(services: Services, admin: Admin, page: int) -> list[Member]:
    return await store.barred(services.database.report, admin.guild, page * PAGE, PAGE + 1)


async def log(services: Services, admin: Admin, page: int) -> list[Logged]:
    return await store.read_log(services.database.report, admin.guild, page * PAGE, PAGE + 1)
