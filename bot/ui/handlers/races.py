"""Races, duels and challenges."""

import asyncio

from bot.actions.races import (
    Join,
    JoinInstead,
    OpenStandings,
    PostChallenge,
    Rematch,
    StandingsPage,
    StartRace,
)
from bot.model.posts import Topic
from bot.model.races import USUAL_MINUTES, Race, race_subject
from bot.model.refusal import Refusal
from bot.screens.menu import ask_to_replace
from bot.screens.races import race_post, standings_page, winner_post
from bot.screens.screen import Screen
from bot.screens.status import warning
from bot.screens.welcome import welcome
from bot.ui.background.live_posts import draws
from bot.ui.background.races import checked_standings
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import members, race_standings, races
from bot.usecases.deals import NeverPlayed, WouldReplace
from bot.usecases.game_access import Click
from bot.usecases.services import Services
from engine.catalog import Variant


@draws(Topic.RACE)
async def draw_race(services: Services, key: str) -> Screen:
    return await asyncio.to_thread(race_post, await race_standings.standings(services, int(key)))


@draws(Topic.RACE_WINNER)
async def draw_winner(services: Services, key: str) -> Screen:
    return winner_post(await race_standings.standings(services, int(key)))


async def race_command(
    request: Request, variant: Variant, minutes: int, opponent: int | None = None
) -> Reply:
    request.require_company()
    race = await races.start(
        request.services, request.player, request.place, variant, minutes, opponent
    )
    return await _post(request, race)


@handles(StartRace)
async def start_race(request: Request, action: StartRace) -> Reply:
    return await race_command(request, action.variant, USUAL_MINUTES)


@handles(PostChallenge)
async def post_challenge(request: Request, action: PostChallenge) -> Reply:
    return await _post(
        request, await races.challenge(request.services, request.player, action.game)
    )


@handles(Rematch)
async def rematch(request: Request, action: Rematch) -> Reply:
    race = await races.rematch(request.services, request.player, request.place, action.race)
    return await _post(request, race)


@handles(Join)
async def join(request: Request, action: Join) -> Reply:
    try:
        screen = await _join(request, action.race, None)
    except NeverPlayed as first:
        screen = welcome(first.seat, first.variant, action)
    except Refusal as refusal:
        # Even a press that is refused brings the post up to date.
        screen = Screen([warning(str(refusal))])
    return Post(screen, pressed=race_subject(action.race))


@handles(JoinInstead)
async def join_instead(request: Request, action: JoinInstead) -> Reply:
    return await _join(request, action.race, request.click(action.replacing))


@handles(OpenStandings)
async def open_standings(request: Request, action: OpenStandings) -> Reply:
    return Post(await _standings(request, action.race, 0), pressed=race_subject(action.race))


@handles(StandingsPage)
async def turn_page(request: Request, action: StandingsPage) -> Reply:
    return await _standings(request, action.race, action.page)


async def _post(request: Request, race: Race) -> Post:
    screen = await draw_race(request.services, str(race.id))
    return Post(screen, race_subject(race.id), ping=race.opponent)


async def _join(request: Request, race: int, replacing: Click | None) -> Screen:
    try:
        saved = await races.join(request.services, request.player, race, replacing)
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, JoinInstead(conflict.current.at, race))
    return await show(request, saved)


async def _standings(request: Request, race: int, page: int) -> Screen:
    await members.note_present(request.services, request.player)
    found = await checked_standings(request.services, request.server, race, page)
    return standings_page(found, request.player.id, page) if found else race_post(None)
