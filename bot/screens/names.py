"""Showing text that users chose, so that it stays text."""

import re
import unicodedata

LONGEST_NAME = 32

_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>#-]")
# Discord finds mentions, links and emoji codes even after a backslash.
_TRIGGERS = re.compile(r"[@:.<]")
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def plain(name: str) -> str:
    """A name with no markdown, mention or link left in it."""
    name = " ".join(_BIDI_CONTROLS.sub("", name).split())[:LONGEST_NAME]
    name = _TRIGGERS.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", name))
    # Without an isolate, a right-to-left name drags the figures after it to its left.
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def quoted(text: str, longest: int) -> str:
    """Typed text as a code block."""
    cut = text if len(text) <= longest else text[:longest] + "…"
    return "```\n" + cut.replace("`", "'") + "\n```"
