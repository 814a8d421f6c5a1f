"""The Daily Deal."""

from functools import partial

from bot.actions.daily import OpenDaily, OpenTodaysDaily, ShareDaily, ShowDailies
from bot.actions.deals import ResumeInPrivate
from bot.model.days import day_of
from bot.model.posts import Subject, Topic
from bot.model.saved_game import SavedGame
from bot.screens.daily import race_notice, shared, today_page
from bot.screens.figures import day_name
from bot.screens.screen import Button
from bot.screens.table import table
from bot.ui.members import with_members_checked
from bot.ui.request import Post, Reply, Request
from bot.ui.router import handles
from bot.ui.show import show
from bot.usecases import daily, daily_standings, members


@handles(OpenDaily)
async def open_daily(request: Request, action: OpenDaily) -> Reply:
    saved, older = await daily.resume_or_start(request.services, request.player, action.solitaire)
    return await _daily_table(request, saved, older)


@handles(OpenTodaysDaily)
async def open_todays_daily(request: Request, action: OpenTodaysDaily) -> Reply:
    saved = await daily.todays(request.services, request.player, action.solitaire)
    return await _daily_table(request, saved, None)


@handles(ShowDailies)
async def show_dailies(request: Request, action: ShowDailies) -> Reply:
    await members.note_present(request.services, request.player)
    today = await with_members_checked(
        request.services,
        request.server,
        partial(daily_standings.today, request.services, request.player),
        lambda today: daily_standings.named_on(today.podiums),
    )
    return Post(today_page(today))


@handles(ShareDaily)
async def share_daily(request: Request, action: ShareDaily) -> Reply:
    saved, day, standing = await daily_standings.to_share(
        request.services, request.player, action.game
    )
    return Post(
        shared(saved, day, request.player.name, standing),
        about=Subject(Topic.DAILY_RESULT, str(saved.id)),
    )


async def _daily_table(request: Request, saved: SavedGame, older: SavedGame | None) -> Post:
    """Always a new, private message, since the button may be on a public one."""
    day, today = saved.seat.day, day_of(request.services.clock())
    offers = []
    if day != today:
        offers.append(Button("Play today's deal", OpenTodaysDaily(saved.deal.variant.solitaire)))
    if older and older.seat.day:
        offers.append(Button(f"Resume {day_name(older.seat.day)}", ResumeInPrivate(older.at)))
    if saved.game.outcome or day is None:
        return Post(await show(request, saved, offers=offers))
    return Post(table(saved, race_notice(saved, day, today), offers=offers))
