"""Closing each race at its deadline, and naming its winner in the channel."""

import logging

import discord

from bot.model.posts import Subject, Topic
from bot.model.races import Race, leaders
from bot.screens.races import winner_post
from bot.screens.screen import Screen
from bot.ui.members import with_members_checked
from bot.ui.posts import Posts
from bot.usecases import races
from bot.usecases.services import Services

log = logging.getLogger(__name__)


class RaceDeadlines:
    """Any process may close any race: each step is safe to repeat, and a post is made once."""

    def __init__(self, client: discord.Client, services: Services, posts: Posts) -> None:
        self._client, self._services, self._posts = client, services, posts
        self.alarm = services.jobs.add("close a race", self._close_those_due)

    async def _close_those_due(self) -> float | None:
        await self._client.wait_until_ready()
        while race := await races.next_to_close(self._services):
            if not race.is_closed(self._services.clock()):
                return race.closes_at
            posted = await races.close(self._services, race)
            if posted and posted.place.guild:
                await self._name_winner(race, posted.place.channel, posted.place.guild)
            self._posts.live.alarm.set()
            await races.note_announced(self._services, race)
        return None

    async def _name_winner(self, race: Race, channel: int, guild: int) -> None:
        async def draw() -> Screen | None:
            standings = await races.standings(self._services, race.id)
            # Where nobody was beaten, the race's own post says enough.
            has_winner = standings and len(standings.field) > 1 and leaders(standings.field)
            return winner_post(standings) if has_winner else None

        server = self._client.get_guild(guild)
        if screen := await with_members_checked(self._services, server, draw):
            subject = Subject(Topic.RACE_WINNER, str(race.id))
            try:
                await self._posts.send(channel, guild, subject, screen)
            except discord.HTTPException as error:
                # The race's own post has the result, and other races are waiting to close.
                log.warning("Could not name a race's winner: %s", error)
