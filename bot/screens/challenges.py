"""A challenge's post, and its standings."""

from bot.actions.challenges import Accept, RefreshStandings
from bot.render.words import count, duration
from bot.screens.names import plain
from bot.screens.screen import Button, Row, Screen, Style, page
from bot.store.challenges import Attempt
from bot.usecases.challenges import Challenge, passed_on
from engine.game import Outcome

MOST_LISTED = 10


def challenge_post(challenge: Challenge) -> Screen:
    deal, poster = passed_on(challenge.posted), challenge.posted.seat.player
    name = next(attempt.name for attempt in challenge.attempts if attempt.player == poster)
    relaxed = ", with the relaxed rule" if deal.options.relaxed else ""
    notes = "\n-# This deal is known already, so it is practice." * deal.spoiled
    notes += "\n-# No solution is known for it." * deal.unsolved
    return page(
        f"## Challenge: {deal.variant.title}\n"
        f"**{plain(name)}** dares you to play the same cards{relaxed}. "
        f"You play in private, and your own game is kept.{notes}",
        standings(challenge),
        Row(
            [
                Button("Play this deal", Accept(challenge.id), Style.MAIN),
                Button("Standings", RefreshStandings(challenge.id)),
            ]
        ),
    )


def standings(challenge: Challenge, reader: int | None = None) -> str:
    """The best first attempts, and the reader's wherever it stands."""
    lines = [
        _line(place, attempt)
        for place, attempt in enumerate(challenge.attempts, 1)
        if place <= MOST_LISTED or attempt.player == reader
    ]
    more = len(challenge.attempts) - len(lines)
    return "\n".join(["**First attempts**", *lines, *([f"-# and {more:,} more"] if more else [])])


def _line(place: int, attempt: Attempt) -> str:
    name = plain(attempt.name)
    if attempt.outcome is not Outcome.WON:
        return f"`–` {name} · {attempt.outcome or 'still playing'}"
    marks = " · practice" * attempt.practice + " · assisted" * attempt.assisted
    figures = f"{duration(attempt.seconds)} · {count(attempt.moves, 'move')}"
    return f"`{place}` **{name}** · {figures}{marks}"
