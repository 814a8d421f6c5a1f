"""Saves and loads the findings of reviews, so that opening one again needs no search."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from bot.model.kinds import PLAYED_ON
from bot.store.sqlite.database import Sql
from engine.explain.choices import ChanceReview, Choice, Mistake
from engine.games.catalog import Variant
from engine.notation import read_moves, write_moves
from engine.solve.answer import Survey

Findings = TypeVar("Findings")
Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class View(Generic[Findings]):
    """One kind of review: its key in the database, and the JSON format of its findings."""

    key: str
    write: Callable[[Findings], Json]
    read: Callable[[Json], Findings | None]
    """Parses saved findings. It returns None if they are outdated and must be worked out again."""
    accuracy: Callable[[Findings], float | None]


def _write_survey(survey: Survey) -> Json:
    return survey._asdict() | {"line": write_moves(survey.line)}


def _read_survey(saved: Json) -> Survey:
    return Survey(**saved)._replace(line=read_moves(saved["line"]))


def _write_chances(review: ChanceReview) -> Json:
    mistakes = [each._asdict() | {"better": write_moves(each.better)} for each in review.mistakes]
    return {"choices": [each._asdict() for each in review.choices], "mistakes": mistakes}


def _read_chances(saved: Json) -> ChanceReview | None:
    # Mistakes saved without a length were single moves, which could be in the middle of a press.
    if any("length" not in each for each in saved["mistakes"]):
        return None
    return ChanceReview(
        tuple(Choice(**each) for each in saved["choices"]),
        tuple(
            Mistake(**each)._replace(better=read_moves(each["better"]))
            for each in saved["mistakes"]
        ),
    )


EVERY_CARD = View("every-card", _write_survey, _read_survey, lambda _: None)
WIN_CHANCE = View("win-chance", _write_chances, _read_chances, lambda review: review.accuracy)


async def load(sql: Sql, game: int, view: View[Findings]) -> Findings | None:
    row = await sql.row(
        "SELECT findings FROM reviews WHERE game = ? AND view = ?", (game, view.key)
    )
    return view.read(json.loads(row["findings"])) if row else None


async def save(
    sql: Sql, game: int, view: View[Findings], found: Findings, *, for_stats: bool
) -> None:
    accuracy = view.accuracy(found) if for_stats else None
    # The player may have had the game erased while it was being reviewed.
    await sql.run(
        "INSERT OR REPLACE INTO reviews SELECT id, ?, ?, ? FROM games WHERE id = ?",
        (view.key, json.dumps(view.write(found)), accuracy, game),
    )


async def accuracies(sql: Sql, player: int, variant: Variant, most: int) -> list[float]:
    """The accuracies of the player's latest `most` reviewed games of a variant, oldest first."""
    rows = await sql.rows(
        "SELECT accuracy FROM results JOIN reviews USING (game)"
        " WHERE player = ? AND variant = ? AND accuracy IS NOT NULL ORDER BY id DESC LIMIT ?",
        (player, variant.key, most),
    )
    return [row["accuracy"] for row in reversed(rows)]


async def discard_unplayed(sql: Sql, player: int, keep: int) -> None:
    """Delete the player's practice games that began from a review and ended without a move.

    They are only copies, and no history lists them. The game with the id `keep` is not deleted.
    """
    await sql.run(
        "DELETE FROM games"
        " WHERE player = ? AND kind = ? AND outcome IS NOT NULL AND moves = 0 AND id != ?",
        (player, PLAYED_ON.key, keep),
    )
