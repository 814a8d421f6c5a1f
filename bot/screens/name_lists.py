"""Lists of names that stay short, however many players there are and whatever they are called."""

from collections.abc import Sequence

from bot.render.words import listed
from bot.screens.names import plain
from engine.language import say_plural

LONGEST_NAME = 16
"""This keeps the fullest post short on a phone."""
LONGEST_MARKUP = 32
"""Of a name with its escapes. This keeps the fullest post within Discord's 4,000 characters."""


def short(name: str) -> str:
    """A name as plain text, cut short if it is long."""
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    while _length_in_discord(plain(name)) > LONGEST_MARKUP:
        name = name[:-2] + "…"
    return plain(name)


def _length_in_discord(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def some_of(names: Sequence[str], players: int) -> str:
    """The names of some of a number of players, and a count of the rest."""
    rest = players - len(names)
    if not names:
        return say_plural("{n} player", "{n} players", rest)
    if rest:
        # Translators: The end of a list of names: "Ann, Bob and 3 others".
        return listed([*names, say_plural("{n} other", "{n} others", rest)])
    return listed(names)
