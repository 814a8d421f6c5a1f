"""Dailies, boards, stats and badges."""

import asyncio

from bot.model.days import day_of
from bot.model.periods import Period
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.screens.badges import badges_page
from bot.screens.daily import race_notice, shared, today_page
from bot.screens.figures import day_name
from bot.screens.leaderboards import bests_page, board_page
from bot.screens.screen import Button, Screen, action, at
from bot.screens.stats import stats_page
from bot.screens.table import table
from bot.ui.request import Post, Reply, Request
from bot.ui.router import Controls
from bot.ui.show import show
from bot.usecases import daily, daily_standings, leaderboards, settings, stats
from bot.usecases.game_access import load_own
from bot.usecases.payout import points_for
from engine.catalog import SOLITAIRES, Solitaire

controls = Controls()


@controls.on("daily")
async def open_daily(request: Request, key: str) -> Reply:
    saved, older = await daily.resume_or_start(request.services, request.player, SOLITAIRES[key])
    return await _daily_table(request, saved, older)


@controls.on("daily-today")
async def open_todays(request: Request, key: str) -> Reply:
    saved = await daily.todays(request.services, request.player, SOLITAIRES[key])
    return await _daily_table(request, saved, None)


@controls.on("dailies")
async def todays_deals(request: Request) -> Reply:
    return Post(today_page(await daily_standings.today(request.services, request.player)))


@controls.on("share-daily")
async def share_daily(request: Request, game: int) -> Reply:
    saved = await load_own(request.services, request.player.id, game)
    day = saved.seat.day
    if day is None or points_for(saved) is None:
        raise Refusal("Only a ranked win of a Daily Deal can be shared.")
    standing = await daily_standings.standing(request.services, request.player, saved, day)
    return Post(shared(saved, day, request.player.name, standing), public=True)


@controls.on("board")
@controls.on("board-jump")
async def board(request: Request, key: str, period: Period, page: int) -> Screen:
    services, (player, _, guild) = request.services, request.player
    if guild is None:
        wins = await leaderboards.personal_bests(services, player, key, period)
        return bests_page(key, period, wins)
    found = await leaderboards.leaderboard(services, guild, player, key, period, page)
    return board_page(key, period, found)


@controls.on("board-period")
async def first_page(request: Request, key: str, period: Period) -> Screen:
    return await board(request, key, period, 0)


@controls.on("board-game")
async def other_board(request: Request, period: Period) -> Reply:
    return await first_page(request, request.value, period)


async def stats_of(request: Request, solitaire: Solitaire, player: int) -> Screen:
    name = await stats.name_if_visible(request.services, request.player, player)
    rows = await stats.figures(request.services, player, solitaire)
    as_text = (await settings.current(request.services, request.player.id)).text_mode
    return await asyncio.to_thread(stats_page, solitaire, name, rows, as_text=as_text)


async def badges(request: Request) -> Screen:
    progress = await stats.badge_progress(request.services, request.player.id)
    as_text = (await settings.current(request.services, request.player.id)).text_mode
    return await asyncio.to_thread(badges_page, progress, as_text=as_text)


async def _daily_table(request: Request, saved: SavedGame, older: SavedGame | None) -> Post:
    """Always a new, private message, since the button may be on a public one."""
    day, today = saved.seat.day, day_of(request.services.clock())
    offers = []
    if day != today:
        key = saved.deal.variant.solitaire.key
        offers.append(Button("Play today's deal", action("daily-today", key)))
    if older and older.seat.day:
        offers.append(Button(f"Resume {day_name(older.seat.day)}", at(older, "open")))
    if saved.game.outcome or day is None:
        return Post(await show(request, saved, offers=offers))
    return Post(table(saved, race_notice(saved, day, today), offers=offers))
