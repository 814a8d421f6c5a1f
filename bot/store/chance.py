"""Spider's reviews by win chance, kept so that each is worked out once."""

import json

from bot.store.sqlite.database import Sql
from engine.catalog import Variant
from engine.choices import ChanceReview, Choice, Mistake
from engine.notation import read_moves, write_moves


async def load(sql: Sql, game: int) -> ChanceReview | None:
    row = await sql.row("SELECT choices, mistakes FROM chance_reviews WHERE game = ?", (game,))
    if not row:
        return None
    return ChanceReview(
        tuple(Choice(**each) for each in json.loads(row["choices"])),
        tuple(
            Mistake(Choice(**each["choice"]), read_moves(each["better"]))
            for each in json.loads(row["mistakes"])
        ),
    )


async def save(sql: Sql, game: int, review: ChanceReview, accuracy: float | None) -> None:
    choices = [each._asdict() for each in review.choices]
    mistakes = [
        {"choice": choice._asdict(), "better": write_moves(better)}
        for choice, better in review.mistakes
    ]
    # The player may have had the game erased while it was being reviewed.
    await sql.run(
        "INSERT OR IGNORE INTO chance_reviews SELECT id, ?, ?, ? FROM games WHERE id = ?",
        (json.dumps(choices), json.dumps(mistakes), accuracy, game),
    )


async def accuracies(sql: Sql, player: int, variant: Variant, most: int) -> list[float]:
    """Of the player's latest reviewed games, the oldest first."""
    rows = await sql.rows(
        "SELECT accuracy FROM results JOIN chance_reviews USING (game)"
        " WHERE player = ? AND variant = ? AND accuracy IS NOT NULL ORDER BY id DESC LIMIT ?",
        (player, variant.key, most),
    )
    return [row["accuracy"] for row in reversed(rows)]
