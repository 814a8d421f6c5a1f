"""How much room a message has on a phone 360 px wide, and how wide its labels are.

The sizes are CSS pixels, measured in the demo. Its font, Noto Sans, stands in for Discord's.
"""

import re
from functools import cache

from PIL import ImageFont

from bot.demo.page import FONT
from training.catalogues import FOLDER, read

MESSAGE = 272
FRAME = 37
"""The width that a framed screen loses to its border and padding."""
BUTTON_PADDING = 24
LIST_PADDING = 44
"""The padding and the arrow of a closed list."""
OPTION = 600
"""The room for an option in an open list: two lines of 328, less what wrapping leaves unused."""

_SCALE = 10
_VALUE = re.compile(r"\{\w+\}")


def button_width(label):
    return _font(14, 500).getlength(label) / _SCALE


def list_width(label):
    return _font(16, 400).getlength(label) / _SCALE


def complaint(language, text, fault):
    """Return a line for a translator: the language, the text, its fault and its English."""
    return f"{language.code}: {text!r} {fault}. Messages: {_messages_in(text, language.code)}"


@cache
def _font(size, weight):
    """Load the font enlarged, so that letters' widths are not rounded to whole pixels."""
    font = ImageFont.truetype(FONT, size * _SCALE)
    axes = font.get_variation_axes()
    font.set_variation_by_axes(
        [weight if axis["name"] == b"Weight" else axis["default"] for axis in axes]
    )
    return font


def _messages_in(text, code):
    """Return the English of the messages that a text was most likely made from."""
    found, rest = [], text
    for english, form in _translations(code):
        parts = [part.strip() for part in _VALUE.split(form) if part.strip()]
        if re.search(r"[^\W\d]{2}", "".join(parts)) and all(part in rest for part in parts):
            found.append(english)
            for part in parts:
                rest = rest.replace(part, " ", 1)
    # One line of a wrapped text is only a part of its message.
    return found or [english for english, form in _translations(code) if text in form][-3:]


@cache
def _translations(code):
    """Return each English message with each form of its translation, the longest first."""
    if not (path := FOLDER / f"{code}.po").exists():
        return []
    pairs = [
        (each.id[0] if each.pluralizable else each.id, form)
        for each in read(path)
        for form in (each.string if each.pluralizable else [each.string])
        if each.id
    ]
    return sorted(pairs, key=lambda pair: -len(_VALUE.sub("", pair[1])))
