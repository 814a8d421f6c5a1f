"""A player's name as the bundled font can write it."""

import unicodedata

from bot.render.lettering import has_letter


def drawable(name: str) -> str | None:
    """The name without the ornaments that the font lacks. None if it lacks the letters too."""
    # Styled alphabets, such as 𝓐𝓷𝓷, become plain ones.
    name = unicodedata.normalize("NFKC", name)
    if not all(has_letter(each) for each in name if each.isalnum()):
        return None
    kept = (each for each in name if unicodedata.category(each)[0] not in "CM" and has_letter(each))
    words = "".join(kept).split()
    return " ".join(words) if any(map(str.isalnum, "".join(words))) else None
