"""Closing each race at its deadline, and naming its winner in the channel."""

import logging

import discord

from bot.model.posts import Place, Subject, Topic
from bot.model.races import Race
from bot.screens.races import winner_post
from bot.ui.background.alarm import Alarm
from bot.ui.posts import Posts
from bot.usecases import race_standings
from bot.usecases.services import Services

log = logging.getLogger(__name__)


class RaceDeadlines:
    """Any process may close any race: each step is safe to repeat, and a post is made once."""

    def __init__(self, services: Services, posts: Posts) -> None:
        self._services, self._posts = services, posts
        self.alarm = Alarm("close a race", self._close_those_due, services.clock)

    async def _close_those_due(self) -> float | None:
        while race := await race_standings.next_to_close(self._services):
            if not race.is_closed(self._services.clock()):
                return race.closes_at
            posted = await race_standings.close(self._services, race)
            self._posts.live.alarm.set()
            if posted and posted.place.reachable:
                await self._name_winner(race, posted.place)
            await race_standings.note_announced(self._services, race)
        return None

    async def _name_winner(self, race: Race, place: Place) -> None:
        standings = await race_standings.standings(self._services, race.id)
        if screen := standings and winner_post(standings):
            subject = Subject(Topic.RACE_WINNER, str(race.id))
            try:
                await self._posts.send(place.channel, place.guild, subject, screen)
            except discord.HTTPException as error:
                # The race's own post has the result, and other races are waiting to close.
                log.warning("Could not name a race's winner: %s", error)
