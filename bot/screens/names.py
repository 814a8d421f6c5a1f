"""Escaping and showing text that users chose, such as their names."""

import re
import unicodedata
from string import ascii_uppercase

from bot.render.names import drawable
from engine.language import Phrase, say

LONGEST_NAME = 32
UNNAMED = Phrase("A player")
"""Shown instead of the name of a player who has chosen not to be named."""

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#-]")
# Discord finds mentions, links and emoji codes even after a backslash.
_TRIGGERS = re.compile(r"[@:.<]")
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def plain(name: str) -> str:
    """Escape and truncate a name, so that Discord finds no markdown, mention or link in it."""
    name = " ".join(_BIDI_CONTROLS.sub("", name).split())[:LONGEST_NAME]
    name = _TRIGGERS.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", name))
    # Without an isolate, a right-to-left name drags the figures after it to its left.
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def quoted(text: str, longest: int) -> str:
    """Put typed text in a code block, truncated to `longest` characters."""
    cut = text if len(text) <= longest else text[:longest] + "…"
    return "```\n" + cut.replace("`", "'") + "\n```"


class Names:
    """Collects the ids of the players that a screen names, for its `Screen.names`."""

    def __init__(self) -> None:
        self.players: set[int] = set()

    def note(self, player: int, name: str) -> str:
        """Record that the player is named, and return `name` unchanged."""
        self.players.add(player)
        return name


class Legend:
    """Gives a stand-in, such as "Racer A", to each name that a picture's font cannot draw.

    `lines` returns the text for below the picture that says who each stand-in is.
    """

    def __init__(self, stand_in: Phrase) -> None:
        self._stand_in = stand_in
        self._stand_ins: dict[str, str] = {}

    def drawn(self, name: str) -> str:
        if written := drawable(name):
            return written
        letter = ascii_uppercase[len(self._stand_ins)]
        return self._stand_ins.setdefault(name, str(self._stand_in.fill(letter=letter)))

    def lines(self) -> list[str]:
        meanings = [
            say("{stand_in} is **{name}**", stand_in=drawn, name=plain(name))
            for name, drawn in self._stand_ins.items()
        ]
        return [f"-# {' · '.join(meanings)}"] if meanings else []
