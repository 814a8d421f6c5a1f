"""Handlers and posts for races, duels and challenges."""

import asyncio

from bot.actions.races import (
    CallOff,
    Join,
    OpenStandings,
    PostChallenge,
    Rematch,
    StandingsPage,
    StartRace,
)
from bot.handlers.drawers import draws
from bot.handlers.members import with_members_checked
from bot.handlers.request import ChannelRequest, Private, Publish, Reply, Request
from bot.handlers.router import handles
from bot.handlers.show import show
from bot.model.posts import Post
from bot.model.races import USUAL_MINUTES, leaders
from bot.model.refusal import Refusal
from bot.model.subjects import RacePost, RaceWinner
from bot.screens.races import race_post, standings_page, winner_post
from bot.screens.screen import Screen
from bot.usecases import members, races
from bot.usecases.services import Services
from engine.games.catalog import Variant
from engine.language import say


@draws(RacePost)
async def draw_race(services: Services, subject: RacePost, post: Post) -> Screen | None:
    standings = await races.standings(services, subject.race)
    return await asyncio.to_thread(race_post, standings) if standings else None


@draws(RaceWinner)
async def draw_winner(services: Services, subject: RaceWinner, post: Post) -> Screen | None:
    standings = await races.standings(services, subject.race)
    if standings is None:
        return None
    # Where nobody was beaten, the race's own post says enough.
    has_winner = len(standings.field) > 1 and leaders(standings.field)
    return winner_post(standings) if has_winner or post.may_have_been_sent else None


async def race_command(
    request: ChannelRequest, variant: Variant, minutes: int, opponent: int | None = None
) -> Reply:
    started = await races.start(
        request.services, request.player, request.place, variant, minutes, opponent
    )
    return Publish(RacePost(started.race.id), ping=started.ping)


@handles(StartRace)
async def start_race(request: ChannelRequest, action: StartRace) -> Reply:
    return await race_command(request, action.variant, USUAL_MINUTES)


@handles(PostChallenge)
async def post_challenge(request: ChannelRequest, action: PostChallenge) -> Reply:
    race = await races.challenge(request.services, request.player, request.place, action.game)
    return Publish(RacePost(race.id))


@handles(Rematch)
async def rematch(request: ChannelRequest, action: Rematch) -> Reply:
    started = await races.rematch(request.services, request.player, request.place, action.race)
    return Publish(RacePost(started.race.id), ping=started.ping)


@handles(Join)
async def join(request: Request, action: Join) -> Reply:
    saved = await races.join(request.services, request.player, action.race)
    unranked = say("You have had these cards before, so this game is not ranked.")
    return Private(await show(request, saved, "" if saved.seat.race else unranked))


@handles(CallOff)
async def call_off(request: Request, action: CallOff) -> Reply:
    await races.call_off(request.services, request.player, action.race, as_host=action.as_host)
    return Private(
        Screen([say("You have withdrawn.") if action.as_host else say("You have declined.")])
    )


@handles(OpenStandings)
async def open_standings(request: Request, action: OpenStandings) -> Reply:
    return Private(await _standings(request, action.race, 0))


@handles(StandingsPage)
async def turn_page(request: Request, action: StandingsPage) -> Reply:
    return await _standings(request, action.race, action.page)


async def _standings(request: Request, race: int, page: int) -> Screen:
    async def draw() -> Screen:
        found = await races.standings(request.services, race)
        if found is None:
            raise Refusal(races.GONE)
        return standings_page(found, request.player.id, page).reached_by(StandingsPage(race, page))

    await members.note_present(request.services, request.player)
    return await with_members_checked(request.check_members, draw)
