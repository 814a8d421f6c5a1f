"""Dailies, boards, stats and badges."""

import asyncio

from bot import daily, leaderboards, placings, preferences, stats
from bot.calendar import day_of
from bot.payout import points_for
from bot.refusal import Refusal
from bot.screens.badges import badges_page
from bot.screens.daily import race_notice, shared, today_page
from bot.screens.figures import day_name
from bot.screens.leaderboard import bests_page, board_page
from bot.screens.screen import Button, Screen, action, at
from bot.screens.stats import stats_page
from bot.screens.table import table
from bot.sitting import look
from bot.store.periods import Period
from bot.store.saved import SavedGame
from bot.ui.controls import Controls
from bot.ui.show import show
from bot.ui.visit import Post, Reply, Visit
from engine.catalog import SOLITAIRES, Solitaire

controls = Controls()


@controls.on("daily")
async def open_daily(visit: Visit, key: str) -> Reply:
    saved, older = await daily.resume_or_start(visit.services, visit.player, SOLITAIRES[key])
    return await _daily_table(visit, saved, older)


@controls.on("daily-today")
async def open_todays(visit: Visit, key: str) -> Reply:
    saved = await daily.todays(visit.services, visit.player, SOLITAIRES[key])
    return await _daily_table(visit, saved, None)


@controls.on("dailies")
async def todays_deals(visit: Visit) -> Reply:
    return Post(today_page(await placings.today(visit.services, visit.player)))


@controls.on("share-daily")
async def share_daily(visit: Visit, game: int) -> Reply:
    saved = await look(visit.services, visit.player.id, game)
    day = saved.seat.day
    if day is None or points_for(saved) is None:
        raise Refusal("Only a ranked win of a Daily Deal can be shared.")
    placing = await placings.placing(visit.services, visit.player, saved, day)
    return Post(shared(saved, day, visit.player.name, placing), public=True)


@controls.on("board")
@controls.on("board-jump")
async def board(visit: Visit, key: str, period: Period, page: int) -> Screen:
    services, (player, _, guild) = visit.services, visit.player
    if guild is None:
        wins = await leaderboards.personal_bests(services, player, key, period)
        return bests_page(key, period, wins)
    found = await leaderboards.leaderboard(services, guild, player, key, period, page)
    return board_page(key, period, found)


@controls.on("board-period")
async def first_page(visit: Visit, key: str, period: Period) -> Screen:
    return await board(visit, key, period, 0)


@controls.on("board-game")
async def other_board(visit: Visit, period: Period) -> Reply:
    return await first_page(visit, visit.value, period)


async def stats_of(visit: Visit, solitaire: Solitaire, player: int) -> Screen:
    name = await stats.name_if_visible(visit.services, visit.player, player)
    rows = await stats.figures(visit.services, player, solitaire)
    as_text = (await preferences.current(visit.services, visit.player.id)).text_mode
    return await asyncio.to_thread(stats_page, solitaire, name, rows, as_text=as_text)


async def badges(visit: Visit) -> Screen:
    progress = await stats.badge_progress(visit.services, visit.player.id)
    as_text = (await preferences.current(visit.services, visit.player.id)).text_mode
    return await asyncio.to_thread(badges_page, progress, as_text=as_text)


async def _daily_table(visit: Visit, saved: SavedGame, older: SavedGame | None) -> Post:
    """Always a new, private message, since the button may be on a public one."""
    day, today = saved.seat.day, day_of(visit.services.clock())
    offers = []
    if day != today:
        key = saved.deal.variant.solitaire.key
        offers.append(Button("Play today's deal", action("daily-today", key)))
    if older and older.seat.day:
        offers.append(Button(f"Resume {day_name(older.seat.day)}", at(older, "open")))
    if saved.game.outcome or day is None:
        return Post(await show(visit, saved, offers=offers))
    return Post(table(saved, race_notice(saved, day, today), offers=offers))
