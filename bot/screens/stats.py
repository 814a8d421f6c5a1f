"""A player's figures in one game, as a picture or as text."""

from collections.abc import Sequence

from bot.render.accuracy import draw_accuracy
from bot.render.stats import RecentGame, StatsRow, draw_stats
from bot.render.text import ALT_LIMIT
from bot.render.words import duration
from bot.screens.deals import play_button
from bot.screens.names import plain
from bot.screens.puzzle_words import stats_line
from bot.screens.screen import Block, Picture, Row, Screen, divided
from bot.usecases.stats import Figures
from engine.games.catalog import Solitaire
from engine.puzzles.rating import PuzzleRecord

RECORDS = "-# A practice win counts as won, but sets no record and adds nothing to wins in a row."


def stats_page(
    solitaire: Solitaire,
    name: str,
    rows: Sequence[Figures],
    puzzles: PuzzleRecord | None,
    *,
    as_text: bool,
) -> Screen:
    # The name stays out of the picture, whose one font cannot write every script.
    heading = f"**{plain(name)}** · {solitaire.title} stats"
    body: list[Block]
    if as_text:
        body = divided(
            "\n".join([f"**{row.variant.title}**", *_words(row), *_form(row), *_accuracy(row)])
            for row in rows
        )
    else:
        alt = " ".join(f"{row.variant.title}: {'. '.join(_words(row))}." for row in rows)
        picture = draw_stats(solitaire.title, [_drawn(row) for row in rows])
        body = [Picture(picture, alt[:ALT_LIMIT], "stats.png")]
        if reviewed := [row for row in rows if row.accuracies]:
            alt = " ".join(f"{row.variant.title}: {_accuracy(row)[0]}." for row in reviewed)
            picture = draw_accuracy({row.variant.label: row.accuracies for row in reviewed})
            body.append(Picture(picture, alt[:ALT_LIMIT], "accuracy.png"))
    rating = [stats_line(puzzles)] if puzzles and puzzles.finished else []
    play = Row([play_button(solitaire, f"Play {solitaire.title}")])
    return Screen([heading, *body, RECORDS, *rating, play], framed=as_text)


def _drawn(row: Figures) -> StatsRow:
    return StatsRow(row.variant.label, row.record, [RecentGame(*game) for game in row.recent])


def _words(row: Figures) -> list[str]:
    record = row.record
    if not record.played:
        return ["Not played yet"]
    lines = [
        f"{record.won:,} won of {record.played:,} played ({100 * record.won / record.played:.3g}%)",
        f"Wins in a row {record.in_a_row:,} · most in a row {record.most_in_a_row:,}",
    ]
    if record.best_seconds is not None:
        lines.append(
            f"Best time {duration(record.best_seconds)} · fewest moves {record.fewest_moves:,}"
            f" · best points {record.best_points:,}"
        )
    return lines


def _form(row: Figures) -> list[str]:
    letters = "".join("W" if won else "L" for won, _ in row.recent)
    return [f"Recent, oldest first: `{letters}`"] if letters else []


def _accuracy(row: Figures) -> list[str]:
    figures = ", ".join(f"{each:.0%}" for each in row.accuracies)
    return [f"Accuracy, oldest first: {figures}"] if figures else []
