"""Looking a name up in assets/places.tsv, which `training.places` makes."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

# In a shorter word, one letter more or less is another word and not a slip.
SHORTEST_MISSPELLING = 5


class Locality(NamedTuple):
    """All that a name may stand for. The file has a line for each, the likeliest first."""

    key: str
    zones: list[str]
    """What the name means by itself: one zone for each clock that is likely."""
    other_zones: list[str]
    """What else it can mean beside a second name, as in `Paris, Texas`."""
    is_region: bool = False
    """Whether it is one country or state, and not several places of the same name."""
    spelling: str = ""
    """Only for a place that is known well enough to be offered for a misspelling."""


def place_named(key: str) -> Locality | None:
    return next(_matching(key[:1], re.escape(key)), None) if key else None


def places_beginning(start: str) -> Iterator[Locality]:
    return _matching(start[:1], rf"{re.escape(start)}\w*")


def place_misspelled(key: str) -> Locality | None:
    """A well-known one, but for one letter after the first: wrong, missing, extra or swapped."""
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
    """Each keystroke makes several searches on the event loop, so they read only these lines."""
    return "".join(re.findall(rf"\n{re.escape(initial)}.*", _lines()))


@cache
def _lines() -> str:
    """Searched as one string, since a dictionary would take many times the memory."""
    return files("assets").joinpath("places.tsv").read_text(encoding="utf-8")
