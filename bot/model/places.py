"""Looking up a place's time zones in assets/places.tsv, which `training.places` generates."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

# In a shorter word, a difference of one letter is more likely another word than a typo.
SHORTEST_MISSPELLING = 5


class Locality(NamedTuple):
    """A place name with all the time zones that it may stand for.

    It is one line of places.tsv, in which the likeliest names come first.
    """

    key: str
    zones: list[str]
    """The time zones that the name likely means by itself, one for each distinct local time."""
    other_zones: list[str]
    """Further zones that the name can mean when a second name qualifies it, as in `Paris, Texas`.
    """
    is_region: bool = False
    """Whether the name is of one country or state, and not of several places with the same name."""
    spelling: str = ""
    """The name as it is suggested after a misspelling. Empty unless the place is well known."""


def place_named(key: str) -> Locality | None:
    return next(_matching(key[:1], re.escape(key)), None) if key else None


def places_beginning(start: str) -> Iterator[Locality]:
    return _matching(start[:1], rf"{re.escape(start)}\w*")


def place_misspelled(key: str) -> Locality | None:
    """Return a well-known place whose key differs from `key` by one typo, or None.

    A typo is a wrong, missing, extra or swapped letter. The first letter must be right.
    """
    if len(key) < SHORTEST_MISSPELLING:
        return None
    slips = []
    for at in range(1, len(key) + 1):
        before, letter, after = key[1:at], key[at : at + 1], key[at + 1 :]
        slips += [
            rf"{before}\w?{after}",
            rf"{before}\w{letter}{after}",
            f"{before}{after[:1]}{letter}{after[1:]}",
        ]
    near = _matching(key[0], f"{key[0]}(?:{'|'.join(slips)})")
    return next((place for place in near if place.spelling), None)


def _matching(initial: str, pattern: str) -> Iterator[Locality]:
    lines = _lines_beginning(initial) if initial else _lines()
    for line in re.finditer(rf"\n({pattern}\t.*)", lines):
        # A line leaves out the empty fields at its end.
        key, zones, others, region, spelling = (line[1] + "\t\t\t").split("\t")[:5]
        yield Locality(key, zones.split(), others.split(), bool(region), spelling)


@lru_cache(maxsize=16)
def _lines_beginning(initial: str) -> str:
    """Return the lines of places.tsv that begin with a letter, as one cached string.

    Each keystroke causes several searches on the event loop, so they scan only these lines.
    """
    return "".join(re.findall(rf"\n{re.escape(initial)}.*", _lines()))


@cache
def _lines() -> str:
    """Return all of places.tsv as one string. A dictionary would take many times the memory."""
    return files("assets").joinpath("places.tsv").read_text(encoding="utf-8")
