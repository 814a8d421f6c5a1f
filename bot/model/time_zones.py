"""Finding a time zone from what a person types: a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.model.place_names import key_of, words_of
from bot.model.places import Locality, place_misspelled, place_named, places_beginning
from bot.model.refusal import Refusal
from engine.language import Phrase

LONGEST_TEXT = 100
# Limits on the input, because splitting it and correcting its spelling get slower as it grows, and
# both run on the event loop.
MOST_WORDS = 6
MOST_LETTERS = 30

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_MINUS_SIGNS = str.maketrans("−–—", "---")
# An autocomplete label ends in the local time, such as `(14:05)`. If the user edits a suggestion,
# Discord sends the label instead of the value, so any part of that time may be left in the text.
_CLOCK = re.compile(r"\([\d\s:]*\)?\W*$")
_FILLER = ("the", "time", "zone", "timezone", "standard", "daylight", "summer")
_FILLER_AT_END = re.compile(f"(?:{'|'.join(_FILLER[1:])})+$")
_UNKNOWN = Phrase(
    "I do not know that place or time zone. "
    "Pick one from the list, or type a large city, a country, or an offset such as UTC+2."
)
_MISSPELLED = Phrase(
    "I do not know that place or time zone. Did you mean {place}? "
    "Pick one from the list, or type a large city, a country, or an offset such as UTC+2."
)
_WIDE_PLACE = Phrase("That place has several time zones. Choose {zones} or {last_zone}.")
_SHARED_NAME = Phrase("That name is used in several time zones. Choose {zones} or {last_zone}.")


class UnknownZone(Refusal):
    """Raised when a text names no known place.

    `near` is the place that it may be a misspelling of.
    """

    def __init__(self, near: Locality | None) -> None:
        super().__init__(_MISSPELLED.fill(place=near.spelling) if near else _UNKNOWN)
        self.near = near


@cache
def zone_named(name: str) -> tzinfo:
    """Return the time zone for a name that `read_zone` has returned."""
    offset = _offset(name)
    return ZoneInfo(name) if offset is None else timezone(offset)


def read_zone(text: str) -> str:
    """Return the name of the time zone that a typed text means: an IANA name, or like `UTC+05:30`.

    Raises `Refusal` if the text means no zone, or more than one.
    """
    text = _without_clock(text)
    place = _meaning(text)
    if place is None:
        raise UnknownZone(_misspelled(text))
    *others, last = place.zones
    if not others:
        return last
    why = _WIDE_PLACE if place.is_region else _SHARED_NAME
    choices = ", ".join(f"`{zone}`" for zone in others)
    raise Refusal(why.fill(zones=choices, last_zone=f"`{last}`"))


def suggest_zones(text: str, most: int) -> list[str]:
    """Return up to `most` zone names that complete a partly typed text, the likeliest first."""
    text = _without_clock(text)
    zones: dict[str, None] = {}
    for zone in _completions(text):
        zones[zone] = None
        if len(zones) == most:
            break
    if not zones and (near := _misspelled(text)):
        return near.zones[:most]
    return list(zones)


def _completions(text: str) -> Iterator[str]:
    if meant := _meaning(text):
        yield from meant.zones + meant.other_zones
    start = key_of(text)
    for place in places_beginning(start):
        yield from place.zones
    for key, zone in _database_names().items():
        if key.startswith(start):
            yield zone


def _without_clock(text: str) -> str:
    return _CLOCK.sub(" ", unicodedata.normalize("NFKC", text[:LONGEST_TEXT]).lower())


def _meaning(text: str) -> Locality | None:
    if (offset := _offset(text)) is not None:
        return Locality(text, [str(timezone(offset))], [])
    words = _words_without_filler(text)
    keys = (key_of(text), key_of("".join(words)), _FILLER_AT_END.sub("", key_of(text)))
    for key in dict.fromkeys(keys):
        if zone := _database_names().get(key):
            return Locality(key, [zone], [])
        if (place := place_named(key)) and place.zones:
            return place
    return _shared_by(_names_in(words)) if len(words) <= MOST_WORDS else None


def _shared_by(places: list[Locality]) -> Locality | None:
    """Return the first place narrowed to the zones that all the places share. None if none do.

    This resolves a text of several names, such as `Austin, TX, USA`, `Asia/Osaka` or `IST India`.
    """
    if not places:
        return None
    possible = set.intersection(*({*place.zones, *place.other_zones} for place in places))
    for zones in (*(place.zones for place in places), places[0].other_zones):
        if shared := [zone for zone in zones if zone in possible]:
            return places[0]._replace(zones=shared, other_zones=[])
    return None


def _names_in(words: list[str]) -> list[Locality]:
    """Split words into two or more known place names, taking the longest match each time.

    Return an empty list if a word is left over, or the words make only one name.
    """
    places: list[Locality] = []
    while words:
        for length in range(len(words), 0, -1):
            if place := place_named(key_of("".join(words[:length]))):
                break
        else:
            return []
        places.append(place)
        words = words[length:]
    return places if len(places) > 1 else []


def _misspelled(text: str) -> Locality | None:
    key = key_of("".join(_words_without_filler(text)))
    return place_misspelled(key) if len(key) <= MOST_LETTERS else None


def _words_without_filler(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in _FILLER]


def _offset(text: str) -> timedelta | None:
    found = _OFFSET.fullmatch(re.sub(r"[^\w:+.,-]", "", text.lower().translate(_MINUS_SIGNS)))
    if not found or int(found[2]) > 14:
        return None
    return int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0))


@cache
def _database_names() -> dict[str, str]:
    zones = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    # The database's own Etc/GMT+5 is five hours behind UTC, so a name with a digit is left out.
    return {key_of(zone): zone for zone in zones if re.fullmatch(r"\D+/\D+", zone)}
