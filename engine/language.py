"""Translation into the reader's language, from the gettext catalogues in `assets/languages/`.

`say` translates a message at once. A `Phrase` is a lazy message, translated only when it is shown,
so it suits the engine, constants and exceptions.

An int among a message's values gets the language's thousands separators, so pass a year, an id or a
deal's number as a string.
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
    """The name of the language's catalogue, such as `pt_BR`. It is stored in the database."""
    locale: Locale
    """Babel's rules for writing numbers, dates and lists in this language."""
    messages: NullTranslations

    @property
    def name(self) -> str:
        """The language's name in that language, such as "Deutsch"."""
        # Babel has these names too, but would load a megabyte for each language, in use or not.
        with speaking(self):
            return say_as("the name of this catalogue's own language", "English")


ENGLISH = Language("en", Locale("en", "GB"), NullTranslations())

_SPOKEN: ContextVar[Language] = ContextVar("language", default=ENGLISH)


@cache
def languages() -> dict[str, Language]:
    """Return every language by its code, with English first.

    The `.po` files are compiled in memory on the first call, so a clone needs no build step.
    """
    found = {ENGLISH.code: ENGLISH}
    for name in sorted(each.name for each in CATALOGUES.iterdir() if each.name.endswith(".po")):
        code, compiled = name.removesuffix(".po"), BytesIO()
        with (CATALOGUES / name).open("rb") as source:
            write_mo(compiled, read_po(source))
        compiled.seek(0)
        found[code] = Language(code, Locale.parse(code), GNUTranslations(compiled))
    return found


def language_for(tag: str | None) -> Language:
    """Return the closest language to a code or a locale tag such as `es-419`, or else English."""
    code = (tag or "").replace("-", "_")
    related = (each for each in languages().values() if each.locale.language == code.split("_")[0])
    return languages().get(code) or next(related, ENGLISH)


def spoken() -> Language:
    """Return the language that messages are currently translated into."""
    return _SPOKEN.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Set the current language for a `with` block, and for the tasks that it starts.

    It is a context variable, so it also reaches threads started with `asyncio.to_thread`.
    """
    before = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


def say(message: str, /, **values: object) -> str:
    """Translate a message into the current language, and fill in its `{placeholders}`."""
    return _filled(spoken().messages.gettext(message), values)


def say_plural(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a message in the plural form that suits `n`, which also fills `{n}`."""
    return _filled(spoken().messages.ngettext(one, many, n), {"n": n, **values})


def say_as(meaning: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has several meanings. `meaning` is its gettext context."""
    return _filled(spoken().messages.pgettext(meaning, message), values)


def number(n: int) -> str:
    """Write a whole number with the current language's thousands separators."""
    return _grouped(n, spoken())


class Phrase:
    """A lazy message. `str` or an f-string translates it into the language then current."""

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
        """Return a copy of the phrase with further values for its placeholders."""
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
