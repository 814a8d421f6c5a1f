"""Reading the command line's values, with a plain word on each that is wrong."""

import math
import re
from argparse import ArgumentTypeError

from engine.catalog import VARIANTS, Variant
from engine.shuffle import DEAL_NUMBERS, UnknownDeal

KEYS = ", ".join(VARIANTS)
MOST_JOBS = 256


def variant(text: str) -> Variant:
    key = text.strip().lower().replace("_", "-")
    if key not in VARIANTS:
        raise ArgumentTypeError(f"A variant is one of {KEYS}.")
    return VARIANTS[key]


def deal_number(text: str) -> int:
    digits = re.fullmatch(r"#?([0-9]{1,9}|[0-9]{1,3},[0-9]{3})", text.strip())
    number = int(digits[1].replace(",", "")) if digits else 0
    if number not in DEAL_NUMBERS:
        raise ArgumentTypeError(str(UnknownDeal()))
    return number


def deal_numbers(text: str) -> range:
    first, *last = map(deal_number, re.split("[-–]", text, maxsplit=1))
    numbers = range(first, (last[0] if last else first) + 1)
    if not numbers:
        raise ArgumentTypeError("The first deal must not come after the last.")
    return numbers


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ArgumentTypeError("The time must be more than 0 seconds.")
    return float(text)


def jobs(text: str) -> int:
    if not 1 <= int(text) <= MOST_JOBS:
        raise ArgumentTypeError(f"Use 1 to {MOST_JOBS} threads.")
    return int(text)
