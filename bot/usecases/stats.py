"""A player's statistics in each variant of a solitaire."""

from typing import NamedTuple

from bot.model.refusal import Refusal
from bot.store import leaderboards, player_records, results, review
from bot.usecases.services import Player, Services
from engine.games.catalog import Solitaire, Variant
from engine.language import Phrase
from engine.scoring.records import Record

RECENT_GAMES = 30


class Figures(NamedTuple):
    variant: Variant
    record: Record
    recent: list[tuple[bool, int]]
    """A (won, points) pair for each of the latest games, the oldest first."""
    accuracies: list[float]
    """The accuracy of each of the latest reviewed games of Spider, the oldest first."""


async def name_if_visible(services: Services, asker: Player, player: int) -> str:
    if player == asker.id:
        return asker.name
    name = asker.guild and await leaderboards.name_on_boards(
        services.database.report, asker.guild, player
    )
    if not name:
        raise Refusal(
            Phrase("You can see another player's stats only if they are on this server's boards.")
        )
    return name


async def figures(services: Services, player: int, solitaire: Solitaire) -> list[Figures]:
    sql = services.database.report
    records = await player_records.records(sql, player)
    rows = []
    for variant in solitaire.variants:
        record = records.get(variant.key, Record())
        recent = await results.recent(sql, player, variant, RECENT_GAMES)
        accuracies = await review.accuracies(sql, player, variant, RECENT_GAMES)
        rows.append(Figures(variant, record, recent, accuracies))
    return rows
