"""Normalising the names of places for comparison. After a change, run `training.places` again."""

import re
import unicodedata

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ı": "i", "ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
)
_UNSEEN = ("Mn", "Cf")
# Unicode counts these apostrophes as letters.
_APOSTROPHES = "ʻʼʹʺʾʿ"


def words_of(name: str) -> list[str]:
    """Split a name into lower-case words, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    bare = "".join(
        each
        for each in letters
        if unicodedata.category(each) not in _UNSEEN and each not in _APOSTROPHES
    )
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare))


def key_of(name: str) -> str:
    """Return a name's look-up key, which is the same for `St.

    Louis`, `saint-louis` and `STLOUIS`.
    """
    return re.sub("^saint", "st", "".join(words_of(name)))
