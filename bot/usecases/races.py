"""Starting a race, a duel or a challenge, and joining one."""

from dataclasses import replace

from bot.model.kinds import CHALLENGE, PLAYED_ON, RACE
from bot.model.posts import Place
from bot.model.races import MOST_MINUTES, Race
from bot.model.refusal import Refusal
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.store import games
from bot.store import races as store
from bot.store.sqlite.database import Sql
from bot.usecases import members, posts, vouching
from bot.usecases.deals import pick_up, take_seat
from bot.usecases.game_access import Click, load_own
from bot.usecases.random_deals import deal_for_all
from bot.usecases.services import Player, Services
from engine.catalog import Variant
from engine.game import Outcome

MOST_OPEN = 10
"""Races that one player may have open at once."""

GONE = "That race is over, and its results are no longer kept."


async def start(
    services: Services,
    host: Player,
    place: Place,
    variant: Variant,
    minutes: int,
    opponent: int | None = None,
    after: int | None = None,
) -> Race:
    """Deal a race. A rematch names the race that it comes `after`, which gets only one."""
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refusal(f"A race stays open for 1 to {MOST_MINUTES:,} minutes, which is a day.")
    if opponent == host.id:
        raise Refusal("A duel needs someone else. Leave `opponent` out to race anyone who joins.")
    deal = await services.workers.quick.run(host.id, lambda: deal_for_all(services.random, variant))
    now = services.clock()
    async with services.database.write() as sql:
        if after and (rematch := await _rematch_of(sql, after, now)):
            return rematch
        await posts.check_pace(sql, host.id, place, now)
        if await store.hosted(sql, host.id, now) >= MOST_OPEN:
            raise Refusal(f"You have {MOST_OPEN} races open. Wait for one of them to close.")
        await members.remember(sql, host)
        race = Race(0, RACE, host.guild, host.id, deal, opponent, minutes, now + 60 * minutes)
        race = replace(race, id=await store.add(sql, race))
        if after:
            await store.set_rematch(sql, after, race.id)
    return race


async def rematch(services: Services, player: Player, place: Place, race: int) -> Race:
    """The same game and length with new cards, and for a duel the same two players."""
    last = await _load(services.database.read, race)
    if not last.admits(player.id):
        raise Refusal("Only the two who duelled can ask for a rematch.")
    if not last.is_closed(services.clock()) or last.minutes is None:
        raise Refusal("That race is still open.")
    other = last.opponent and (last.opponent if player.id == last.host else last.host)
    return await start(services, player, place, last.deal.variant, last.minutes, other, race)


async def challenge(services: Services, player: Player, game: int) -> Race:
    """The challenge on a finished game's cards. Each server gets one."""
    saved = await load_own(services, player.id, game)
    if not saved.game.outcome:
        raise Refusal("That game is not over yet.")
    if not saved.kind.counted:
        raise Refusal("Only a whole game of your own can be posted as a challenge.")
    await vouching.caption_for(services, saved, player)
    async with services.database.write() as sql:
        if race := await store.made_from(sql, game, player.guild):
            return race
        await members.remember(sql, player)
        race = Race(0, CHALLENGE, player.guild, player.id, _passed_on(saved))
        race = replace(race, id=await store.add(sql, race, game))
        await store.enter(sql, race.id, saved)
    return race


async def join(
    services: Services, player: Player, race_id: int, replacing: Click | None = None
) -> SavedGame:
    """The player's attempt, which is dealt if they have not had one.

    Once their attempt at a challenge is over, they get its cards again as a practice game.
    """
    async with services.database.write() as sql:
        race, now = await _load(sql, race_id), services.clock()
        game = await store.attempt(sql, race.id, player.id)
        if game is None:
            return await _enter(sql, player, race, now)
        saved = await games.load(sql, game)
        if race.closes_at is None and (saved is None or saved.game.outcome):
            return await _try_again(sql, player, race, now, replacing)
    if saved is None:
        raise Refusal("You have had your attempt at this race.")
    return saved if saved.game.outcome else await pick_up(services, saved)


async def _enter(sql: Sql, player: Player, race: Race, now: float) -> SavedGame:
    if not race.admits(player.id):
        key = race.deal.variant.solitaire.key
        raise Refusal(f"This duel is between two other players. `/{key} race` starts your own.")
    if race.is_closed(now):
        raise Refusal("That race has closed. Rematch starts another.")
    seat = Seat(player.id, player.guild, race.kind, race=race.id, closes_at=race.closes_at)
    saved = await take_seat(sql, player, seat, race.deal, now)
    await store.enter(sql, race.id, saved)
    return saved


async def _try_again(
    sql: Sql, player: Player, race: Race, now: float, replacing: Click | None
) -> SavedGame:
    current = await games.unfinished(sql, player.id, race.deal.variant.solitaire, PLAYED_ON)
    if current and current.deal.cards == race.deal.cards:
        await games.touch(sql, current)
        return current
    seat = Seat(player.id, player.guild, PLAYED_ON)
    return await take_seat(sql, player, seat, race.deal, now, replacing)


async def _load(sql: Sql, race: int) -> Race:
    found = await store.load(sql, race)
    if found is None:
        raise Refusal(GONE)
    return found


async def _rematch_of(sql: Sql, race: int, now: float) -> Race | None:
    """Its rematch while that is open. After that, the old button starts another."""
    rematch = await store.load(sql, (await _load(sql, race)).rematch or 0)
    return rematch if rematch and not rematch.is_closed(now) else None


def _passed_on(saved: SavedGame) -> Deal:
    """The same cards and rules, but the number stays a secret and the deal is no gamble."""
    deal, won = saved.deal, saved.game.outcome is Outcome.WON
    unsolved = (deal.unsolved or deal.options.any_deal) and not won
    return replace(
        deal, options=deal.options._replace(any_deal=False), chosen=False, unsolved=unsolved
    )
