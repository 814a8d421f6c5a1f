"""Closing each race at its deadline, and naming its winner in the channel."""

import logging
from functools import partial

import discord

from bot.model.posts import Subject, Topic
from bot.model.races import Race, leaders
from bot.screens.races import on_page, winner_post
from bot.ui.background.alarm import Alarm
from bot.ui.members import with_members_checked
from bot.ui.posts import Posts
from bot.usecases import race_standings
from bot.usecases.race_standings import Standings
from bot.usecases.services import Services

log = logging.getLogger(__name__)


async def checked_standings(
    services: Services, guild: discord.Guild | None, race: int, page: int = 0
) -> Standings | None:
    """Once Discord has said which of the racers on a page are still in the server."""
    return await with_members_checked(
        services,
        guild,
        partial(race_standings.standings, services, race),
        lambda found: [racer.player for racer in on_page(found, page)] if found else [],
    )


class RaceDeadlines:
    """Any process may close any race: each step is safe to repeat, and a post is made once."""

    def __init__(self, client: discord.Client, services: Services, posts: Posts) -> None:
        self._client, self._services, self._posts = client, services, posts
        self.alarm = Alarm("close a race", self._close_those_due, services.clock)

    async def _close_those_due(self) -> float | None:
        await self._client.wait_until_ready()
        while race := await race_standings.next_to_close(self._services):
            if not race.is_closed(self._services.clock()):
                return race.closes_at
            posted = await race_standings.close(self._services, race)
            if posted and posted.place.guild:
                await self._name_winner(race, posted.place.channel, posted.place.guild)
            self._posts.live.alarm.set()
            await race_standings.note_announced(self._services, race)
        return None

    async def _name_winner(self, race: Race, channel: int, guild: int) -> None:
        standings = await checked_standings(self._services, self._client.get_guild(guild), race.id)
        # Where nobody was beaten, the race's own post says enough.
        if standings and len(standings.field) > 1 and leaders(standings.field):
            subject = Subject(Topic.RACE_WINNER, str(race.id))
            try:
                await self._posts.send(channel, guild, subject, winner_post(standings))
            except discord.HTTPException as error:
                # The race's own post has the result, and other races are waiting to close.
                log.warning("Could not name a race's winner: %s", error)
