"""Handlers for opening a Daily Deal, and for the pages of today and of past days."""

from datetime import date

from bot.actions.daily import OpenDaily, OpenTodaysDaily, ShowDailies, ShowPastDay
from bot.handlers.members import with_members_checked
from bot.handlers.request import Private, Reply, Request
from bot.handlers.router import handles
from bot.handlers.show import show
from bot.screens.daily import clock_notice, past_day_page, today_page
from bot.screens.screen import Button, Screen
from bot.usecases import daily, daily_standings, members
from engine.games.catalog import Solitaire
from engine.language import say


@handles(OpenDaily)
async def open_daily(request: Request, action: OpenDaily) -> Reply:
    day = await daily.day_to_open(request.services, request.player.id, action.solitaire.key)
    return await _open(request, action.solitaire, day)


@handles(OpenTodaysDaily)
async def open_todays_daily(request: Request, action: OpenTodaysDaily) -> Reply:
    return await _open(request, action.solitaire, request.services.today)


@handles(ShowDailies)
async def show_dailies(request: Request, action: ShowDailies) -> Reply:
    async def draw() -> Screen:
        return today_page(await daily_standings.today(request.services, request.player))

    await members.note_present(request.services, request.player)
    screen = await with_members_checked(request.check_members, draw)
    return Private(screen.reached_by(action))


@handles(ShowPastDay)
async def show_past_day(request: Request, action: ShowPastDay) -> Reply:
    async def draw() -> Screen:
        found = await daily_standings.past_day(request.services, request.player, action.day)
        return past_day_page(found)

    screen = await with_members_checked(request.check_members, draw)
    return Private(screen.reached_by(action))


async def _open(request: Request, solitaire: Solitaire, day: date) -> Private:
    """Open a day's deal in a new private message, since the button may be on a public one."""
    saved = await daily.open_deal(request.services, request.player, solitaire, day)
    today = request.services.today
    offers = [] if day == today else [Button(say("Play today's deal"), OpenTodaysDaily(solitaire))]
    notice = "" if saved.game.outcome else clock_notice(saved, day, today)
    return Private(await show(request, saved, notice, offers))
