"""Checking the lines of `.env`, and saving a setting in it."""

import os
import re
from io import StringIO
from pathlib import Path

from dotenv import set_key
from dotenv.parser import Binding, parse_stream

from bot.model.refusal import Refusal

ENV_FILE = Path(".env")
ENCODING = "utf-8-sig"
PRIVATE = 0o600


def names_by_line(is_ours: re.Pattern[str]) -> dict[int, str]:
    """Return the variable that each line of `.env` sets, by line number.

    Raise `Refusal` for a malformed line, which python-dotenv would skip. `is_ours` matches the
    bot's own variables, whose lines are checked more strictly.
    """
    names = {}
    text = ENV_FILE.read_text(ENCODING) if ENV_FILE.is_file() else ""
    for binding in parse_stream(StringIO(text)):
        written, first_line = binding.original
        # A binding begins with the blank lines above it.
        line = first_line + written.removesuffix(written.lstrip()).count("\n")
        if _is_misread(binding, is_ours):
            # The line is not repeated, as it may hold a secret.
            raise Refusal(
                f"Line {line} of .env cannot be read: write NAME=value with nothing before it, "
                "and close any quote that you open."
            )
        if binding.key:
            names[line] = binding.key
    return names


def save(name: str, value: str) -> None:
    """Set one variable in `.env`, keep the other lines, and make the file private to its owner."""
    ENV_FILE.touch(PRIVATE)
    make_private()
    # Names are case-insensitive, so an existing line in lower case must be the one replaced.
    spelt = [each for each in names_by_line(re.compile(name)).values() if each.upper() == name]
    for key in set(spelt) or {name}:
        set_key(ENV_FILE.resolve(), key, value, quote_mode="never")


def is_exposed() -> bool:
    """Return whether other users of this machine have access to `.env`. False on Windows."""
    return os.name == "posix" and ENV_FILE.is_file() and bool(ENV_FILE.stat().st_mode & 0o077)


def make_private() -> None:
    ENV_FILE.chmod(PRIVATE)


def _is_misread(binding: Binding, is_ours: re.Pattern[str]) -> bool:
    if binding.key is None:
        return binding.error
    written = binding.original.string.strip()
    # An open quote runs on to the next quote, and takes the lines between with it.
    is_incomplete = binding.value is None or "\n" in written
    is_a_name = re.fullmatch(r"[\w.-]+", binding.key, re.ASCII)
    return not is_a_name or (is_incomplete and bool(is_ours.search(written)))
