"""Lists of names that stay short, however many players there are and whatever they are called."""

from collections.abc import Sequence

from bot.render.words import listed
from bot.screens.names import plain
from engine.language import say_plural

LONGEST_NAME = 16
"""The most characters of a name that are shown. It keeps the fullest post short on a phone."""
LONGEST_MARKUP = 32
"""The longest that a name may be once escaped. It keeps a post within 4,000 characters."""


def short(name: str) -> str:
    """Escape a name for Discord, and truncate it with an ellipsis if it is long."""
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME - 1] + "…"
    while _length_in_discord(plain(name)) > LONGEST_MARKUP:
        name = name[:-2] + "…"
    return plain(name)


def _length_in_discord(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def some_of(names: Sequence[str], players: int) -> str:
    """List `names` and count the rest of the `players`: `Ann, Bob and 3 others`."""
    rest = players - len(names)
    if not names:
        return say_plural("{n} player", "{n} players", rest)
    if rest:
        # Translators: The end of a list of names: "Ann, Bob and 3 others".
        return listed([*names, say_plural("{n} other", "{n} others", rest)])
    return listed(names)
