"""A player's statistics in one solitaire, as a picture or as text."""

from collections.abc import Sequence

from bot.actions.leaderboards import OpenBadges, OpenStats
from bot.render.accuracy import draw_accuracy
from bot.render.stats import RecentGame, StatsRow, draw_stats
from bot.render.text import ALT_LIMIT
from bot.render.words import decimal, duration, share
from bot.screens.deals import home_button, play_button
from bot.screens.names import plain
from bot.screens.puzzle_words import stats_line
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style, divided
from bot.usecases.stats import Figures
from engine.games.catalog import SOLITAIRES, Solitaire
from engine.language import Phrase, say, say_as
from engine.puzzles.rating import PuzzleRecord

RECORDS = Phrase(
    "A practice win counts as won, but sets no record and adds nothing to wins in a row."
)


def with_other_figures(screen: Screen, shown: Solitaire | None) -> Screen:
    """Add Home and the tabs for each solitaire's stats and for badges to a player's own page.

    `shown` is the solitaire whose tab is selected, or None for the Badges tab.
    """
    tabs = [
        Button(each.title, OpenStats(each), Style.CURRENT if each is shown else Style.PLAIN)
        for each in SOLITAIRES.values()
    ]
    tabs.append(Button(say("Badges"), OpenBadges(), Style.PLAIN if shown else Style.CURRENT))
    return screen._replace(blocks=[*screen.blocks, Row(tabs), Row([home_button()])])


def stats_page(
    solitaire: Solitaire,
    name: str,
    rows: Sequence[Figures],
    puzzles: PuzzleRecord | None,
    *,
    as_text: bool,
) -> Screen:
    # The name stays out of the picture, whose one font cannot write every script.
    # Translators: {game} is a name that cannot be declined. A colon before it may help.
    heading = f"**{plain(name)}** · " + say("{game} stats", game=solitaire.title)
    body: list[Block]
    if as_text:
        body = divided(
            "\n".join(
                [f"**{row.variant.title}**", *_words(row), *_recent_games(row), *_accuracy(row)]
            )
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
    play = Row([play_button(solitaire, say("Play {game}", game=solitaire.title))])
    return Screen([heading, *body, f"-# {RECORDS}", *rating, play], framed=as_text)


def _drawn(row: Figures) -> StatsRow:
    return StatsRow(row.variant.label, row.record, [RecentGame(*game) for game in row.recent])


def _words(row: Figures) -> list[str]:
    record = row.record
    if not record.played:
        return [say("Not played yet")]
    rate = decimal(100 * record.won / record.played, "@##")
    lines = [
        say(
            "{won} won of {played} played ({rate}%)",
            won=record.won,
            played=record.played,
            rate=rate,
        ),
        say(
            "Wins in a row {now} · most in a row {most}",
            now=record.in_a_row,
            most=record.most_in_a_row,
        ),
    ]
    if record.best_seconds is not None:
        lines.append(
            say(
                "Best time {time} · fewest moves {moves} · best points {points}",
                time=duration(record.best_seconds),
                moves=record.fewest_moves,
                points=record.best_points,
            )
        )
    return lines


def _recent_games(row: Figures) -> list[str]:
    win, loss = say_as("one letter for a win", "W"), say_as("one letter for a loss", "L")
    letters = "".join(win if won else loss for won, _ in row.recent)
    return [say("Recent, oldest first: `{letters}`", letters=letters)] if letters else []


def _accuracy(row: Figures) -> list[str]:
    figures = ", ".join(share(each) for each in row.accuracies)
    return [say("Accuracy, oldest first: {figures}", figures=figures)] if figures else []
