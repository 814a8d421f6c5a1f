"""Time zones, from what people call them: a city, a country, an abbreviation or an offset."""

import difflib
import re
import unicodedata
from collections import defaultdict
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.model.refusal import Refusal

LONGEST_TEXT = 100

# Someone who says EST means New York's clock, in summer too. These are also the first suggestions.
_NICKNAMES = {
    "UTC": "utc, gmt, z",
    "America/Los_Angeles": "pacific, pt, pst, pdt, la, san francisco, california",
    "America/Denver": "mountain, mt, mst, mdt",
    "America/Chicago": "central, ct, cst, cdt",
    "America/New_York": "eastern, et, est, edt, nyc",
    "America/Sao_Paulo": "brt, brasilia",
    "Europe/London": "uk, bst, england, scotland, wales, britain, united kingdom",
    "Europe/Berlin": "cet, cest, central european, germany",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Moscow": "msk",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai",
    "Asia/Singapore": "sgt",
    "Asia/Shanghai": "cst, china, beijing",
    "Asia/Seoul": "kst, korea, south korea",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Sydney": "aet, aest, aedt",
    "Pacific/Auckland": "nzt, nzst, nzdt",
    "Europe/Dublin": "ist",
    "Asia/Jerusalem": "ist",
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_MINUS_SIGNS = str.maketrans("−–—", "---")
_FILLER = frozenset({"time", "zone", "timezone", "standard", "daylight", "summer"})
_HOW = "Pick one from the list, or type a large city, a country, or an offset such as UTC+2."


def zone_named(name: str) -> tzinfo:
    """`name` is one that `read_zone` gave."""
    offset = _offset(name)
    return ZoneInfo(name) if offset is None else timezone(offset)


def read_zone(text: str) -> str:
    """The zone's name in the IANA database or, for a fixed offset, one such as `UTC+05:30`."""
    zones = _meanings(text)
    if len(zones) == 1:
        return zones[0]
    if zones:
        more = ", and others" if len(zones) > 3 else ""
        raise Refusal(f"That could be {' or '.join(zones[:3])}{more}. Pick one from the list.")
    near = suggest_zones(text, 1) if _simplified(text) else []
    guess = f" Did you mean {near[0]}?" if near else ""
    raise Refusal(f"I do not know that time zone.{guess} {_HOW}")


def suggest_zones(text: str, most: int) -> list[str]:
    """What someone who has typed this much may mean, the likeliest first."""
    typed, names = _simplified(text), _zones_by_name()
    begun = [name for name in names if f" {typed}" in f" {name}"]
    begun.sort(key=lambda name: not name.startswith(typed))
    near = begun or difflib.get_close_matches(typed, names, cutoff=0.8)
    zones = [*_meanings(text), *(zone for name in near for zone in names[name])]
    return list(dict.fromkeys(zones))[:most]


def _meanings(text: str) -> list[str]:
    if (offset := _offset(text)) is not None:
        return [str(timezone(offset))]
    # The database's own Etc/GMT+5 is five hours behind UTC, so a sign is never guessed at.
    return [] if re.search("[0-9]", text) else _zones_by_name().get(_simplified(text), [])


def _offset(text: str) -> timedelta | None:
    found = _OFFSET.fullmatch(re.sub(r"[^\w:+.,-]", "", text.lower().translate(_MINUS_SIGNS)))
    if not found or int(found[2]) > 14:
        return None
    return int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0))


def _simplified(text: str) -> str:
    """Without case, accents, punctuation, or a word such as the `time` of `Pacific Time`."""
    letters = unicodedata.normalize("NFKD", text[:LONGEST_TEXT]).casefold()
    bare = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return " ".join(word for word in re.findall(r"[^\W_]+", bare) if word not in _FILLER)


@cache
def _zones_by_name() -> dict[str, list[str]]:
    nicknames, cities, countries = (defaultdict[str, list[str]](list) for _ in range(3))
    for zone, names in _NICKNAMES.items():
        for name in names.split(", "):
            nicknames[name].append(zone)
    country_names = dict(_table("zoneinfo/iso3166.tab"))
    for code, _, zone, *_ in _table("zoneinfo/zone.tab"):
        cities[_simplified(zone.rpartition("/")[2])].append(zone)
        countries[_simplified(country_names[code])].append(zone)
    countries["us"] = countries["usa"] = countries["united states"]
    whole = {
        _simplified(zone): [zone] for (zone,) in _table("zones") if re.match(r"\D+/\D+$", zone)
    }
    # The first to claim a name keeps it.
    merged: dict[str, list[str]] = {}
    for source in (nicknames, cities, countries, whole):
        merged |= {name: zones for name, zones in source.items() if name not in merged}
    return merged


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
