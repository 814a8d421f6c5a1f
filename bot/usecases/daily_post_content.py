"""Gathering the results and news that a server's daily post shows."""

from datetime import date
from functools import partial
from typing import NamedTuple

from bot.model.boards import DAILY_BOARD, DailyStatus, Group, Period, Standing
from bot.model.daily_post import DailyPost
from bot.model.days import Calendar
from bot.model.news import News
from bot.model.posts import Post, PostState
from bot.store import daily_post, leaderboards, members, news, puzzle_entries
from bot.store import daily_standings as store
from bot.store.leaderboards import Board
from bot.store.sqlite.database import Sql
from bot.usecases.daily import puzzle_of
from bot.usecases.daily_standings import PODIUM, Podium, podiums
from bot.usecases.services import Services
from engine.puzzles.puzzle import Puzzle
from engine.scoring.streaks import DAY, Streak, streaks

MOST_NAMES = 3
"""The most players named in each list below a podium. Any others are only counted."""
MOST_SOLVERS = 5
MOST_TRIES = 3
"""Puzzle solvers who needed this many tries or more are listed in one group."""
MOST_CHAMPIONS = 5


class DealResults(NamedTuple):
    podium: Podium
    others: dict[DailyStatus, Group]
    """The players who are not on the podium, grouped by their status."""


class Content(NamedTuple):
    post: int
    day: date
    now: float
    calendar: Calendar
    puzzle: Puzzle | None
    """The Daily Puzzle, or None unless the post shows today."""
    solvers: dict[int, Group]
    """The players who solved the Daily Puzzle, grouped by their number of tries."""
    deals: list[DealResults]
    yesterday: list[Podium]
    """Yesterday's winners.

    Empty once anyone has won one of today's deals, or a newer post is due.
    """
    news: tuple[str, News] | None
    """The day's news item, as the player's name and their feat, if there is one."""
    streak: Streak | None
    champions: list[Standing]
    nameable: set[int]

    @property
    def is_today(self) -> bool:
        return self.day == self.calendar.today(self.now)

    @property
    def players(self) -> set[int]:
        """The ids of all players whom the post would name if their privacy settings allowed."""
        shown = [*self.yesterday, *(deal.podium for deal in self.deals)]
        groups = [group for deal in self.deals for group in deal.others.values()]
        groups += self.solvers.values()
        return {
            *(leader.player for podium in shown for leader in podium.leaders),
            *(each.player for group in groups for each in group.first_few),
            *(champion.player for champion in self.champions),
            *([self.news[1].player] if self.news else []),
        }


async def content_of(services: Services, daily_post_id: int, post: Post) -> Content | None:
    """Return what a daily post shows now, or None if it should not be shown at all.

    That is so if the post is no longer stored, or it was not sent before the next one became due.
    """
    found = await daily_post.load(services.database.read, daily_post_id)
    if found is None or (
        post.state is PostState.PENDING and found.newest_until <= services.clock()
    ):
        return None
    return await content(services, found)


async def content(services: Services, post: DailyPost) -> Content:
    sql, now, guild = services.database.report, services.clock(), post.guild
    calendar = services.calendar
    day = post.day_shown(calendar, now)
    is_today = day == calendar.today(now)
    groups = await store.groups(
        sql, guild, day, PODIUM + MOST_NAMES, is_ranked=services.is_ranked(day)
    )
    deals = await podiums(services, guild, day)
    has_room = now < post.newest_until and not any(podium.leaders for podium in deals)
    yesterday = await podiums(services, guild, day - DAY) if has_room else []
    found = Content(
        post=post.id,
        day=day,
        now=now,
        calendar=calendar,
        puzzle=await puzzle_of(services, guild, day) if is_today else None,
        solvers=await puzzle_entries.solvers(sql, guild, day, MOST_TRIES, MOST_SOLVERS),
        deals=[_results(podium, groups) for podium in deals],
        yesterday=[_winners_of(podium) for podium in yesterday if podium.leaders],
        news=await news.of_day(sql, guild, day),
        streak=await _streak(sql, calendar, guild, day),
        champions=await _champions(services, guild, day),
        nameable=set(),
    )
    return found._replace(nameable=await members.nameable(sql, found.players))


def _winners_of(podium: Podium) -> Podium:
    return podium._replace(leaders=[each for each in podium.leaders if each.place == 1])


def _results(podium: Podium, groups: dict[tuple[str, DailyStatus], Group]) -> DealResults:
    key, leaders = podium.board.variant.solitaire.key, {each.player for each in podium.leaders}
    others = {doing: groups[key, doing] for doing in DailyStatus}
    size, latest = others[DailyStatus.WON]
    below_podium = tuple(each for each in latest if each.player not in leaders)
    others[DailyStatus.WON] = Group(max(0, size - len(leaders)), below_podium)
    return DealResults(podium, others)


async def _streak(sql: Sql, calendar: Calendar, guild: int, day: date) -> Streak | None:
    history = streaks(
        await store.days_won(sql, guild, day), partial(calendar.is_excused, until=day)
    )
    return history[-1] if history and day <= history[-1].last_chance else None


async def _champions(services: Services, guild: int, day: date) -> list[Standing]:
    """Return the leaders of last week's Daily Deal board, for a Monday's post.

    The list is empty on other days, and until Sunday's ranking has closed.
    """
    if day != Period.WEEK.first_day(day) or services.is_ranked(day - DAY):
        return []
    board = Board(guild, DAILY_BOARD, Period.WEEK.span(day - DAY))
    return await leaderboards.leaders(services.database.report, board)
