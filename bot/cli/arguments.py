"""argparse converters for the command line's values, each with a plain error message."""

import os
import re
from argparse import ArgumentTypeError
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from engine.games.catalog import SPIDER, VARIANTS, Variant
from engine.shuffle import DEAL_NUMBERS, UnknownDeal

KEYS = ", ".join(VARIANTS)
SPIDER_KEYS = ", ".join(each.key for each in SPIDER.variants)
MOST_JOBS = 256
MOST_PUZZLES = 100_000
MOST_SECONDS = 1_000_000


def variant(text: str) -> Variant:
    key = text.strip().lower().replace("_", "-")
    if key not in VARIANTS:
        raise ArgumentTypeError(f"A variant is one of {KEYS}.")
    return VARIANTS[key]


def spider_variant(text: str) -> Variant:
    with suppress(ArgumentTypeError):
        if (found := variant(text)).solitaire is SPIDER:
            return found
    raise ArgumentTypeError(f"Puzzles are Spider's: use one of {SPIDER_KEYS}.")


def how_many(text: str) -> int:
    digits = re.fullmatch("[0-9]{1,9}|[0-9]{1,3},[0-9]{3}", text.strip())
    number = int(digits[0].replace(",", "")) if digits else 0
    if not 1 <= number <= MOST_PUZZLES:
        raise ArgumentTypeError(f"The count is a whole number from 1 to {MOST_PUZZLES:,}.")
    return number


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
    with suppress(ValueError):
        if 0 < float(text) <= MOST_SECONDS:
            return float(text)
    raise ArgumentTypeError(
        f"Give more than 0 seconds and at most {MOST_SECONDS:,}, written like 10 or 1.5."
    )


def jobs(text: str) -> int:
    with suppress(ValueError):
        if 1 <= int(text) <= MOST_JOBS:
            return int(text)
    raise ArgumentTypeError(f"Use 1 to {MOST_JOBS} threads.")


def port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise ArgumentTypeError("A port is a number up to 65535.")


def user_id(text: str) -> int:
    digits = re.fullmatch(r"(?:<@!?)?([0-9]{1,19})>?", text.strip())
    if not digits or not 0 < int(digits[1]) < 1 << 63:
        raise ArgumentTypeError(
            "A user id is a long number. With Developer Mode on in Discord, right-click the user "
            "and choose Copy User ID."
        )
    return int(digits[1])


def file(text: str) -> Path:
    if _is_folder(text):
        raise ArgumentTypeError(f"{text} is a folder: give the path of a file in it.")
    return _path(text)


def backup_file(text: str) -> Path:
    """Return the path to back up to. If `text` is a folder, add a file name with today's date."""
    if _is_folder(text):
        return _path(text) / f"spiderbot-{datetime.now(UTC):%Y-%m-%d}.db"
    return _path(text)


def _is_folder(text: str) -> bool:
    return text.endswith(("/", os.sep)) or _path(text).is_dir()


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("The path is empty.")
    try:
        return Path(text).expanduser()
    except RuntimeError as error:
        raise ArgumentTypeError(f"There is no home folder {Path(text).parts[0]}.") from error
