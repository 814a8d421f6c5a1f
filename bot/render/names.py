"""Reduces a player's name to the characters that the bundled font can draw."""

import unicodedata

from bot.render.lettering import has_letter


def drawable(name: str) -> str | None:
    """Return the name without the symbols that the font lacks.

    Return None if the font lacks one of its letters or digits, or if it has none.
    """
    # Styled alphabets, such as 𝓐𝓷𝓷, become plain ones.
    name = unicodedata.normalize("NFKC", name)
    if not all(has_letter(each) for each in name if each.isalnum()):
        return None
    kept = (each for each in name if unicodedata.category(each)[0] not in "CM" and has_letter(each))
    words = "".join(kept).split()
    return " ".join(words) if any(map(str.isalnum, "".join(words))) else None
