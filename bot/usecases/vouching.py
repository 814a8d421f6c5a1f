"""What the bot may show of a finished game in public, and when it may vouch for a win.

A post from the bot reads as the bot's word, so every post about a result asks here first.
"""

from dataclasses import replace
from enum import Enum

from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.store import admin, entries, results
from bot.store import vouching as store
from bot.usecases.services import Player, Services
from engine.game import Outcome
from engine.scoring import share_left


class Objection(Enum):
    """Why the bot will not vouch for a game. Its value is for the player alone to read."""

    BARRED = (
        "An admin has barred you from this server's boards, so I do not post your results here."
    )
    VOID = "An admin has voided this win in this server, so I do not post it here."
    PLAYED_ON = "This was practice on cards that you had seen, so I do not call it your win."
    HELPED = "Help took all of this win's points, so I do not call it your win."

    @property
    def caption(self) -> str | None:
        """What a post may say in place of "won". None if there is to be no post at all."""
        return {
            Objection.PLAYED_ON: "played again as practice",
            Objection.HELPED: "finished with the solver's help",
        }.get(self)


async def objection(
    services: Services, saved: SavedGame, poster: int, guild: int | None
) -> Objection | None:
    """None if the bot may tell a server, in its own voice, how this game ended.

    The `poster` is the game's player, or anyone at all if it was a shared table.
    """
    sql = services.database.read
    if guild and await admin.is_barred(sql, guild, poster):
        return Objection.BARRED
    if guild and await entries.is_void(sql, saved.id, guild):
        return Objection.VOID
    if not saved.kind.from_the_deal:
        return Objection.PLAYED_ON
    if saved.game.outcome is Outcome.WON and not share_left(saved.game.tally):
        # A win keeps the points that it was paid, even under earlier rules.
        return None if await results.points_of(sql, saved.id) else Objection.HELPED
    return None


async def is_hidden(services: Services, saved: SavedGame, guild: int | None) -> bool:
    """Whether an admin keeps this win off the server's boards."""
    found = await objection(services, saved, saved.seat.player, guild)
    return saved.kind.earns_points and found in (Objection.BARRED, Objection.VOID)


async def check_may_vouch(services: Services, saved: SavedGame, poster: Player) -> None:
    if found := await objection(services, saved, poster.id, poster.guild):
        raise Refusal(found.value)


async def with_secrecy(services: Services, saved: SavedGame) -> SavedGame:
    """The game with its `secret_until`.

    That goes by the cards and not by the game, since playing on from a review copies them.
    """
    closes_at = await store.ranking_closes(services.database.read, saved.id) or 0
    return replace(saved, secret_until=closes_at if services.clock() < closes_at else None)


async def check_may_show_cards(services: Services, saved: SavedGame) -> None:
    if until := (await with_secrecy(services, saved)).secret_until:
        raise Refusal(
            "Others are still playing these cards. You can show them to a channel "
            f"when ranking closes, <t:{until:.0f}:R>."
        )


async def caption_for(services: Services, saved: SavedGame, poster: Player) -> str | None:
    """What a post of a game's cards says in place of "won". Refuses if none may be made."""
    await check_may_show_cards(services, saved)
    found = await objection(services, saved, poster.id, poster.guild)
    if found and not found.caption:
        raise Refusal(found.value)
    return found.caption if found else None
