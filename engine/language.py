"""Saying things in the reader's language, from the gettext catalogues in `assets/languages/`.

`say` gives words at once. A `Phrase` holds a message and its facts until it is shown, and so suits
the engine, a constant and an exception. A whole number among the values is grouped as the language
groups it, so pass a year, an id or a deal's number as text.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import TypeAlias

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

CATALOGUES = files("assets") / "languages"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """Its catalogue's name, such as `pt_BR`. A save format."""
    locale: Locale
    """How it writes numbers, dates and lists."""
    messages: NullTranslations

    @property
    def name(self) -> str:
        """As its own speakers write it."""
        # Babel knows it too, but would load a megabyte for each language, in use or not.
        with speaking(self):
            return say_as("the name of this catalogue's own language", "English")


ENGLISH = Language("en", Locale("en", "GB"), NullTranslations())

_SPOKEN: ContextVar[Language] = ContextVar("language", default=ENGLISH)


@cache
def languages() -> dict[str, Language]:
    """By their codes, with English first. They are compiled here, so a clone needs no build."""
    found = {ENGLISH.code: ENGLISH}
    for name in sorted(each.name for each in CATALOGUES.iterdir() if each.name.endswith(".po")):
        code, compiled = name.removesuffix(".po"), BytesIO()
        with (CATALOGUES / name).open("rb") as source:
            write_mo(compiled, read_po(source))
        compiled.seek(0)
        found[code] = Language(code, Locale.parse(code), GNUTranslations(compiled))
    return found


def language_for(tag: str | None) -> Language:
    """For a code, or a tag of Discord's or a browser's such as `es-419`. Otherwise English."""
    code = (tag or "").replace("-", "_")
    related = (each for each in languages().values() if each.locale.language == code.split("_")[0])
    return languages().get(code) or next(related, ENGLISH)


def spoken() -> Language:
    return _SPOKEN.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Within it, and in the tasks and threads that it starts, all is said in this language."""
    before = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


def say(message: str, /, **values: object) -> str:
    return _filled(spoken().messages.gettext(message), values)


def say_plural(one: str, many: str, n: int, /, **values: object) -> str:
    """The count is also the value `n`."""
    return _filled(spoken().messages.ngettext(one, many, n), {"n": n, **values})


def say_as(meaning: str, message: str, /, **values: object) -> str:
    """For English words that have several meanings, each with its own translation."""
    return _filled(spoken().messages.pgettext(meaning, message), values)


def number(n: int) -> str:
    return _grouped(n, spoken())


class Phrase:
    """`str` or an f-string says it, in the language of that moment."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message, self.values = message, values

    def __str__(self) -> str:
        return say(self.message, **self.values)

    def __repr__(self) -> str:
        return f"Phrase({self.message!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.message)

    def fill(self, **values: object) -> "Phrase":
        """With values that were not known where it was written."""
        return Phrase(self.message, **self.values, **values)


class PluralPhrase(Phrase):
    def __init__(self, one: str, many: str, n: int, /, **values: object) -> None:
        super().__init__(one, **values)
        self.many, self.n = many, n

    def __str__(self) -> str:
        return say_plural(self.message, self.many, self.n, **self.values)

    def fill(self, **values: object) -> "PluralPhrase":
        return PluralPhrase(self.message, self.many, self.n, **self.values, **values)


Words: TypeAlias = str | Phrase


def _filled(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    return message.format_map(
        {name: number(value) if type(value) is int else value for name, value in values.items()}
    )


@lru_cache(maxsize=4096)
def _grouped(n: int, language: Language) -> str:
    return format_decimal(n, locale=language.locale)
