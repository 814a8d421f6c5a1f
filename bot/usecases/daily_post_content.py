"""What a server's daily post has to tell just now."""

from datetime import date
from typing import NamedTuple

from bot.model.boards import DAILY_BOARD, Doing, Group, Period, Standing
from bot.model.daily_post import DailyPost
from bot.model.days import is_ranked
from bot.model.posts import LivePost
from bot.store import daily_post, leaderboards
from bot.store import daily_standings as store
from bot.store.leaderboards import Board
from bot.store.sqlite.database import Sql
from bot.usecases.daily_standings import PODIUM, Podium, podiums
from bot.usecases.services import Services
from engine.scoring.streaks import DAY, Streak, streaks

MOST_NAMES = 4
"""In each list below a podium. The rest are counted."""
MOST_CHAMPIONS = 3


class DealResults(NamedTuple):
    podium: Podium
    others: dict[Doing, Group]
    """Those who are not on the podium."""


class Content(NamedTuple):
    post: int
    day: date
    now: float
    deals: list[DealResults]
    yesterday: list[Podium]
    streak: Streak | None
    champions: list[Standing]
    nameable: set[int]

    @property
    def players(self) -> set[int]:
        """Everyone who could be named."""
        shown = [*self.yesterday, *(deal.podium for deal in self.deals)]
        groups = [group for deal in self.deals for group in deal.others.values()]
        return {
            *(leader.player for podium in shown for leader in podium.leaders),
            *(player for group in groups for player, _ in group.latest),
            *(champion.player for champion in self.champions),
        }


async def content_of(services: Services, post: LivePost) -> Content | None:
    """None for a post that is no longer kept, or whose time passed before it could be made."""
    found = await daily_post.load(services.database.read, int(post.subject.key))
    if found is None or (post.message is None and found.newest_until <= services.clock()):
        return None
    return await content(services, found)


async def content(services: Services, post: DailyPost) -> Content:
    sql, now, guild = services.database.report, services.clock(), post.guild
    day = post.day_shown(now)
    groups = await store.groups(sql, guild, day, PODIUM + MOST_NAMES)
    found = Content(
        post.id,
        day,
        now,
        [_results(podium, groups) for podium in await podiums(services, guild, day)],
        await podiums(services, guild, day - DAY) if now < post.newest_until else [],
        await _streak(sql, guild, day),
        await _champions(sql, guild, day, now),
        set(),
    )
    return found._replace(nameable=await store.nameable(sql, found.players))


def _results(podium: Podium, groups: dict[tuple[str, Doing], Group]) -> DealResults:
    key, leaders = podium.board.variant.solitaire.key, {each.player for each in podium.leaders}
    others = {doing: groups[key, doing] for doing in Doing}
    size, latest = others[Doing.FINISHED]
    below_podium = tuple(each for each in latest if each[0] not in leaders)
    others[Doing.FINISHED] = Group(max(0, size - len(leaders)), below_podium)
    return DealResults(podium, others)


async def _streak(sql: Sql, guild: int, day: date) -> Streak | None:
    history = streaks(await store.days_won(sql, guild, day))
    return history[-1] if history and day <= history[-1].last_chance else None


async def _champions(sql: Sql, guild: int, day: date, now: float) -> list[Standing]:
    """On a Monday, once Sunday's ranking has closed: those who led last week's daily board."""
    if day != Period.WEEK.first_day(day) or is_ranked(day - DAY, now):
        return []
    board = Board(guild, DAILY_BOARD, Period.WEEK.span(day - DAY))
    leaders = await leaderboards.page(sql, board, 0, MOST_CHAMPIONS)
    return [each for each in leaders if each.place == 1]
