"""What a player may show of their own figures to a whole channel."""

import hashlib
from datetime import date
from typing import NamedTuple

from bot.model.posts import Subject, Topic
from bot.model.refusal import Refusal
from bot.model.saved_game import SavedGame
from bot.store import admin
from bot.usecases.game_access import load_own
from bot.usecases.services import Player, Services
from bot.usecases.vouching import Objection
from engine.game import Outcome
from engine.progress import progress


class LostDaily(NamedTuple):
    saved: SavedGame
    day: date
    percent: int
    """How far the player came."""


def subject_of(*figures: object) -> Subject:
    """The same figures are one subject, and so one post. The digest keeps no name or id."""
    return Subject(Topic.FIGURES, hashlib.sha256(repr(figures).encode()).hexdigest()[:16])


async def check_not_barred(services: Services, player: Player) -> None:
    if player.guild and await admin.is_barred(services.database.read, player.guild, player.id):
        raise Refusal(Objection.BARRED.value)


async def lost_daily(services: Services, player: Player, game: int) -> LostDaily:
    saved = await load_own(services, player.id, game)
    if saved.seat.day is None or saved.game.outcome is not Outcome.RESIGNED:
        raise Refusal("That is not a daily that you resigned.")
    await check_not_barred(services, player)
    played = saved.game
    return LostDaily(
        saved, saved.seat.day, progress(played.rules, played.start.table, played.table)
    )
