"""Posting a finished game for others to try, and dealing it to them."""

from dataclasses import dataclass, replace

from bot.model.kinds import CHALLENGE
from bot.model.refusal import Refusal
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.store import challenges, games
from bot.store.challenges import Attempt
from bot.usecases.deals import pick_up, take_seat
from bot.usecases.game_access import Click
from bot.usecases.review import open_to_study
from bot.usecases.services import Player, Services
from bot.usecases.vouching import check_may_show_cards
from engine.game import Outcome


@dataclass(frozen=True)
class Challenge:
    id: int
    posted: SavedGame
    attempts: list[Attempt]


async def post(services: Services, player: Player, game: int) -> Challenge:
    await check_may_show_cards(services, await open_to_study(services, player.id, game))
    async with services.database.write() as sql:
        challenge = await challenges.post(sql, game, player.guild)
    return await standings(services, challenge)


async def standings(services: Services, challenge: int) -> Challenge:
    posted = await _posted(services, challenge)
    attempts = await challenges.first_attempts(services.database.report, challenge)
    return Challenge(challenge, posted, attempts)


async def accept(
    services: Services, player: Player, challenge: int, replacing: Click | None = None
) -> SavedGame:
    """The player's attempt that is under way, or else a new one."""
    deal = passed_on(await _posted(services, challenge))
    async with services.database.write() as sql:
        current = await games.unfinished(sql, player.id, deal.variant.solitaire, CHALLENGE)
        if current is None or current.seat.challenge != challenge:
            seat = Seat(player.id, player.guild, CHALLENGE, challenge=challenge)
            return await take_seat(sql, player, seat, deal, services.clock(), replacing)
    return await pick_up(services, current)


def passed_on(posted: SavedGame) -> Deal:
    """The same cards and rules, but the number stays a secret and the deal is no gamble."""
    deal, won = posted.deal, posted.game.outcome is Outcome.WON
    return replace(
        deal,
        options=deal.options._replace(any_deal=False),
        chosen=False,
        unsolved=(deal.unsolved or deal.options.any_deal) and not won,
        spoiled=posted.practice,
    )


async def _posted(services: Services, challenge: int) -> SavedGame:
    posted = await challenges.posted_game(services.database.read, challenge)
    if posted is None:
        raise Refusal("This challenge is over: the player who posted it has erased their games.")
    return posted
