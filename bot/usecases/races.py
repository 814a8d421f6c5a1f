"""Races, duels and challenges: starting, joining and closing them, and their standings."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from bot.model.days import Calendar
from bot.model.kinds import CHALLENGE, DUEL, PLAYED_ON, RACE
from bot.model.posts import Place
from bot.model.races import INVITATION, MOST_MINUTES, CalledOff, Race, Racer, leaders, ranked
from bot.model.refusal import Refusal
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.model.subjects import RacePost, RaceWinner
from bot.store import admin, games, players, recent_games
from bot.store import posts as stored_posts
from bot.store import races as store
from bot.store.members import listed_name
from bot.store.sqlite.database import Sql
from bot.usecases import members, posts
from bot.usecases.deals import deal_for_all, start_game
from bot.usecases.game_access import furthest_of, load_own
from bot.usecases.services import Player, Services
from engine.game import Outcome
from engine.games.catalog import Variant
from engine.language import Phrase, PluralPhrase

MOST_OPEN = 10
"""The most races that one player may have open at once.

Duels are not counted, because the host cannot control when the opponent answers.
"""

GONE = Phrase("That race is over, and its results are no longer kept.")
NO_DUELS = Phrase("That player does not take duels here.")
KEPT = timedelta(days=31)
"""How long a race without a post is kept after it closes."""


class Started(NamedTuple):
    race: Race
    ping: int | None = None


async def start(
    services: Services,
    host: Player,
    place: Place,
    variant: Variant,
    minutes: int,
    opponent: int | None = None,
    after: int | None = None,
) -> Started:
    """Deal and store a new race, or a duel if there is an `opponent`.

    For a rematch, `after` is the id of the previous race. An existing race is returned instead if
    that rematch is still open, or if the host has an identical race here that they have not joined.
    """
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refusal(
            Phrase("A race lasts 1 to {most} minutes, which is a day.", most=MOST_MINUTES)
        )
    if opponent == host.id:
        raise Refusal(
            Phrase("A duel needs someone else. Leave `opponent` out to race anyone who joins.")
        )
    deal = await services.workers.quick.run(host.id, lambda: deal_for_all(services.random, variant))
    now = services.clock()
    closes_at = now + (INVITATION if opponent else 60 * minutes)
    invited_until = closes_at if opponent else None
    race = Race(
        0,
        DUEL if opponent else RACE,
        host.guild,
        host.id,
        deal,
        opponent,
        minutes,
        closes_at,
        invited_until,
        place.channel,
    )
    async with services.database.write() as sql:
        if same := await (
            _rematch_of(sql, after, now) if after else _still_waiting(sql, race, now)
        ):
            return Started(same)
        await posts.check_may_post(sql, host, place, now)
        await _check_may_start(sql, race, host, now)
        await members.remember(sql, host)
        race = replace(race, id=await store.add(sql, race))
        if after:
            await store.set_rematch(sql, after, race.id)
        may_ping = opponent and await store.claim_ping(sql, host.id, opponent, now)
    return Started(race, opponent if may_ping else None)


async def rematch(services: Services, player: Player, place: Place, race: int) -> Started:
    """Start a rematch of a closed race: new cards, with the same variant and length.

    The rematch of a duel is between the same two players.
    """
    last = await _load(services.database.read, race)
    if not last.admits(player.id):
        raise Refusal(Phrase("Only the two who duelled can ask for a rematch."))
    if not last.is_closed(services.clock()) or last.minutes is None:
        raise Refusal(Phrase("That race is still open."))
    other = last.rival_of(player.id)
    if last.is_duel and other is None:
        raise Refusal(NO_DUELS)
    return await start(services, player, place, last.deal.variant, last.minutes, other, race)


async def challenge(services: Services, player: Player, place: Place, game: int) -> Race:
    """Return the server's challenge on a finished game's cards, creating it if there is none.

    The game is ranked in the challenge only if it was the player's first attempt at those cards.
    """
    saved = await load_own(services, player.id, game)
    if not saved.game.outcome:
        raise Refusal(Phrase("That game is not over yet."))
    if not saved.kind.counted:
        raise Refusal(Phrase("Only a whole game of your own can be posted as a challenge."))
    progress = await furthest_of(services, saved)
    async with services.database.write() as sql:
        await posts.check_may_post(sql, player, place, services.clock())
        await posts.check_may_show_cards(services, player.guild, game)
        await members.remember(sql, player)
        race = await store.challenge_on(sql, saved, player.guild)
        if race is None:
            race = Race(0, CHALLENGE, player.guild, player.id, _deal_for_challenge(saved))
            race = replace(race, id=await store.add(sql, race, game))
        has_joined = await store.has_joined(sql, race.id, player.id)
        if not has_joined and await store.is_first_attempt(sql, saved):
            await store.enter(sql, race.id, saved, progress)
    return race


async def join(services: Services, player: Player, race_id: int) -> SavedGame:
    """Return the player's game in a race, dealing it if they have not joined before.

    In a challenge, a player who has had the same cards before, anywhere, gets a practice game.
    """
    async with services.database.write() as sql:
        race, now = await _load(sql, race_id), services.clock()
        if not await store.has_joined(sql, race.id, player.id):
            if race.kind is CHALLENGE and await games.has_seen(sql, player.id, race.deal):
                return await _try_again(sql, services.calendar, player, race, now)
            return await _enter(sql, services.calendar, player, race, now)
        saved = await store.attempt(sql, race.id, player.id)
        if saved and not saved.game.outcome:
            await games.touch(sql, saved)
        elif race.kind is CHALLENGE:
            return await _try_again(sql, services.calendar, player, race, now)
    if saved is None:
        raise Refusal(Phrase("You have had your attempt at this race."))
    return saved


async def call_off(services: Services, player: Player, duel: int, *, as_host: bool) -> None:
    """End a duel's invitation: the host withdraws it, or the opponent declines it.

    Raises `Refusal` if this player has joined the duel already.
    """
    async with services.database.write() as sql:
        race, now = await _load(sql, duel), services.clock()
        if as_host and player.id != race.host:
            raise Refusal(Phrase("Only the player who asked for this duel can withdraw it."))
        if not as_host and player.id != race.opponent:
            raise Refusal(Phrase("Only the player who was asked to this duel can decline it."))
        if not race.can_be_joined(now):
            raise Refusal(Phrase("That invitation is over already."))
        if await store.has_joined(sql, duel, player.id):
            raise Refusal(Phrase("You have joined this duel, so you can no longer call it off."))
        how = CalledOff.WITHDRAWN if as_host else CalledOff.DECLINED
        await store.end_invitation(sql, duel, now, how)


async def called_off(services: Services, saved: SavedGame) -> CalledOff | None:
    """Return whether the duel of this game was declined or withdrawn, or None if it was neither."""
    if not (saved.kind.by_invitation and saved.seat.race):
        return None
    duel = await store.load(services.database.read, saved.seat.race)
    return duel.called_off if duel else None


async def _still_waiting(sql: Sql, race: Race, now: float) -> Race | None:
    """Return any open race on the same terms in this channel that its host has not joined."""

    def terms(each: Race) -> object:
        return each.channel, each.deal.variant, each.opponent, each.minutes

    for other in await store.open_of(sql, race.host, now):
        is_same = terms(other) == terms(race) and other.can_be_joined(now)
        if is_same and not await store.has_joined(sql, other.id, race.host):
            return other
    return None


async def _check_may_start(sql: Sql, race: Race, host: Player, now: float) -> None:
    if race.opponent:
        accepts = (await players.settings(sql, race.opponent)).accepts_duels
        # Both cases get the same message, so that other members cannot tell who is barred.
        if not accepts or await admin.is_barred(sql, race.guild, race.opponent):
            raise Refusal(NO_DUELS)
    elif sum(not each.is_duel for each in await store.open_of(sql, host.id, now)) >= MOST_OPEN:
        raise Refusal(
            PluralPhrase(
                "You have {n} race open. Wait for it to close.",
                "You have {n} races open. Wait for one of them to close.",
                MOST_OPEN,
            )
        )


async def _enter(sql: Sql, calendar: Calendar, player: Player, race: Race, now: float) -> SavedGame:
    if not race.admits(player.id):
        key = race.deal.variant.solitaire.key
        raise Refusal(
            Phrase(
                "This duel is between two other players. {command} starts your own.",
                command=f"`/{key} race`",
            )
        )
    if not race.can_be_joined(now):
        raise Refusal(Phrase("That race has closed to new players."))
    await members.check_not_barred(sql, player)
    seat = Seat(player.id, player.guild, race.kind, race=race.id, closes_at=race.deadline(now))
    saved = await start_game(sql, calendar, player, seat, race.deal, now)
    await recent_games.drop_abandoned_attempts(sql, saved)
    is_second = race.is_duel and await store.has_joined(sql, race.id, race.rival_of(player.id))
    await store.enter(sql, race.id, saved, is_sealed=race.is_duel and not is_second)
    if is_second:
        await store.end_invitation(sql, race.id, now)
    await store.update_duel_closing_time(sql, race.id, now)
    if player.id == race.opponent:
        await store.clear_ping(sql, race)
    return saved


async def _try_again(
    sql: Sql, calendar: Calendar, player: Player, race: Race, now: float
) -> SavedGame:
    current = await games.unfinished(sql, player.id, race.deal.variant.solitaire, PLAYED_ON)
    if current and current.deal.cards == race.deal.cards:
        await games.touch(sql, current)
        return current
    return await start_game(
        sql, calendar, player, Seat(player.id, player.guild, PLAYED_ON), race.deal, now
    )


async def _load(sql: Sql, race: int) -> Race:
    found = await store.load(sql, race)
    if found is None:
        raise Refusal(GONE)
    return found


async def _rematch_of(sql: Sql, race: int, now: float) -> Race | None:
    """Return a race's rematch if that is still open, and otherwise None.

    Once the rematch has closed, the first race's Rematch button starts a new one.
    """
    rematch = await store.load(sql, (await _load(sql, race)).rematch or 0)
    return rematch if rematch and not rematch.is_closed(now) else None


def _deal_for_challenge(saved: SavedGame) -> Deal:
    """Return the deal for a challenge that is made from a finished game.

    It has the same cards and rules. Its number counts as not chosen, so it is hidden during play,
    and the `any_deal` option is off. It is marked `unsolved` unless it is known to be winnable.
    """
    deal, won = saved.deal, saved.game.outcome is Outcome.WON
    unsolved = (deal.unsolved or deal.options.any_deal) and not won
    return replace(
        deal, options=deal.options._replace(any_deal=False), chosen=False, unsolved=unsolved
    )


class Standings(NamedTuple):
    race: Race
    at: float
    inviting: bool
    """Whether this is a duel that one of its players can still join.

    No result is shown until then.
    """
    field: list[Racer]
    """The racers in ranked order, the best first."""
    names: dict[int, str]
    """The names of the host and the opponent, by id and in that order.

    A player who is not stored, or not listed in the server, is left out.
    """
    score: Counter[int]
    """For a duel, how many duels each of the two players has won against the other."""
    is_opponent_barred: bool

    @property
    def closed(self) -> bool:
        return self.race.is_closed(self.at)


async def standings(services: Services, race_id: int) -> Standings | None:
    """Return a race's current standings, or None if the race is no longer stored."""
    sql, now = services.database.report, services.clock()
    race = await store.load(sql, race_id)
    if race is None:
        return None
    names = {
        player: name
        for player in filter(None, (race.host, race.opponent))
        if (name := await listed_name(sql, race.guild, player))
    }
    score: Counter[int] = Counter()
    for pair in await store.past_duels(sql, race, now) if race.opponent else ():
        # A duel counts only if both players joined it and one of them came first alone.
        if len(pair) == 2 and len(first := leaders(ranked(pair))) == 1:
            score[first[0].player] += 1
    field = ranked(await store.racers(sql, race))
    inviting = race.is_duel and race.can_be_joined(now)
    is_barred = inviting and await admin.is_barred(sql, race.guild, race.opponent or 0)
    return Standings(race, now, inviting, field, names, score, is_barred)


async def next_to_close(services: Services) -> Race | None:
    return await store.next_to_close(services.database.read)


async def close(services: Services, race: Race) -> None:
    """Make a race's results final, and queue a post that names its winner.

    It is safe to call again.
    """
    async with services.database.write() as sql:
        await store.close(sql, race.id)
        await stored_posts.changed(sql, RacePost(race.id))
        posted, winner = await stored_posts.find(sql, RacePost(race.id)), RaceWinner(race.id)
        if posted and posted.place.guild and not await stored_posts.find(sql, winner):
            # The post is dated at the race's close, so that it expires unsent after a long outage.
            await stored_posts.add(sql, winner, posted.place, race.closes_at or 0)


async def discard_old(services: Services) -> None:
    async with services.database.write() as sql:
        await store.remove_old(sql, services.clock() - KEPT.total_seconds(), services.clock())
