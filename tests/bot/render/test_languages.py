"""No language's words break a picture or a text table."""

import math
import re
from gettext import NullTranslations
from itertools import combinations
from typing import NamedTuple

import pytest
from babel import Locale

from bot.render import lettering, marks
from bot.render.picture import draw_table
from bot.render.sheet import Box, Sheet
from bot.render.text import ALT_LIMIT, LINE, alt_text, table_text
from engine.language import ENGLISH, Language, languages, speaking
from tests.bot.render import wordy
from tests.support import phone

LEGIBLE = 7
"""The smallest font size that can be read, in a phone's CSS pixels."""
ARROW = "the arrow of a tap"


class Longer(NullTranslations):
    """Every word is half as long again."""

    def gettext(self, message):
        if message == "Waste":
            return "Ablagestapel"
        return re.sub(r"\{\w+\}|([A-Za-z]+)", self._stretched, message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, meaning, message):
        return self.gettext(message)

    @staticmethod
    def _stretched(match):
        word = match[1] or ""
        return match[0] + word[len(word) // 2 :].lower()


# French groups digits, and sets off a percent sign, with spaces of its own.
LONGER = Language("longer", Locale("fr"), Longer())
every_language = pytest.mark.parametrize(
    "language", [*languages().values(), LONGER], ids=lambda language: language.code
)


class Text(NamedTuple):
    words: str
    size: int
    box: Box


@pytest.fixture
def pictures(monkeypatch):
    """Each finished sheet with the texts on it, found by the stamps that they left."""
    finished, known = [], {}

    def watch(module, name, describe):
        draw = getattr(module, name)

        def watched(*args):
            art = draw(*args)
            patch = art.stamps[0][2]
            # Letters overhang their sprite, and a tag is cut into several stamps.
            height, width = patch.shape if len(art.stamps) == 1 else (art.height, art.width)
            # Keeping the patch keeps its id from being used again.
            known[id(patch)] = patch, *describe(*args), width, height
            return art

        monkeypatch.setattr(module, name, watched)

    def finish(sheet):
        texts = []
        for x, y, patch in sheet.stamps:
            if id(patch) in known:
                _, words, size, width, height = known[id(patch)]
                texts.append(Text(words, size, Box(x, y, width, height)))
        finished.append((sheet, texts))
        return b""

    watch(lettering, "_label", lambda words, size, *_: (words, size))
    watch(marks, "_tag", lambda words, size, *_: (words, size))
    watch(marks, "destination", lambda *_: (ARROW, 32))
    monkeypatch.setattr(Sheet, "png", finish)
    return finished


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def faults(sheet, texts, legible):
    """Yield each faulty text with what is wrong with it."""
    smallest = math.ceil(legible * sheet.width / phone.MESSAGE)
    for words, size, box in texts:
        if box.x < 0 or box.y < 0 or box.right > sheet.width or box.bottom > sheet.height:
            yield words, "leaves the picture"
        if words.endswith("…") and not wordy.NAME.startswith(words[:-1]):
            yield words, "is cut short"
        if size < smallest:
            yield words, f"is shrunk to size {size}, and a phone needs {smallest}"
        if not all(map(lettering.has_letter, words)):
            yield words, "has a character that the font lacks"
    for a, b in combinations(texts, 2):
        if overlap(a.box, b.box):
            yield a.words, f"overlaps {b.words!r}"


@every_language
def test_every_text_in_every_picture_fits(language, pictures):
    legible, found = 0 if language is LONGER else LEGIBLE, set()
    for draw in wordy.KINDS:
        pictures.clear()
        with speaking(language):
            draw()
        assert pictures
        for sheet, texts in pictures:
            assert texts
            found |= {
                phone.complaint(language, words, f"{fault} ({draw.__name__})")
                for words, fault in faults(sheet, texts, legible)
            }

    assert not found, "\n".join(sorted(found))


def test_no_picture_keeps_the_words_of_the_language_before(pictures):
    def said(language):
        pictures.clear()
        with speaking(language):
            wordy.reviews()
            for scene in wordy.games():
                draw_table(scene)
        return {text.words for _, texts in pictures for text in texts if text.words != ARROW}

    assert not [words for words in said(ENGLISH) & said(LONGER) if re.search("[a-z]", words)]


@every_language
def test_a_table_in_words_fits_a_phone_with_its_columns_in_line(language):
    with speaking(language):
        for scene in wordy.scenes():
            lines = table_text(scene).splitlines()
            colons = [line.index(":") for line in lines if re.match(r" ?\d+: ", line)]

            assert max(map(len, lines)) <= LINE
            assert len(set(colons)) <= 1
            assert len(alt_text(scene)) < ALT_LIMIT
