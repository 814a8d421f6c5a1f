"""A made-up language with no Latin letter, whose every message is as long as its longest form."""

import re
from gettext import NullTranslations
from string import ascii_letters

from babel import Locale

from engine.language import Language, languages

_LETTERS = str.maketrans(ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ")
_KEPT = re.compile(r"(\{\w+\}|`/[^`]*`)")


class _Longest(NullTranslations):
    def __init__(self):
        super().__init__()
        self._real = [each.messages for each in languages().values()]

    def gettext(self, message):
        return _disguised(each.gettext(message) for each in self._real)

    def ngettext(self, one, many, n):
        return _disguised(each.ngettext(one, many, n) for each in self._real)

    def pgettext(self, meaning, message):
        return _disguised(each.pgettext(meaning, message) for each in self._real)


def _disguised(forms):
    parts = _KEPT.split(max(forms, key=len))
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


def made_up():
    """It takes a code that Discord knows and no catalogue has, for dates in Cyrillic."""
    return Language("bg", Locale("bg"), _Longest())
