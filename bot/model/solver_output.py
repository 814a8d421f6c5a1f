"""Ignoring the summaries that `spiderbot solve` prints, so its output can be pasted as moves."""

import re

_REMARKS = re.compile(
    r"""\#\d{1,6}:\ (?:won\ in|stuck\ after)\ [\d,]{1,6}\ moves?\ \([\d.]{1,12}\ ms\)
      | [01]\ won,\ (?:0\ lost,\ 0\ unknown|[01]\ stuck);\ [\d.]{1,12}\ ms\ a\ deal
      | ,\ median\ \d{1,4}\ moves
      | \{"deal":\ \d{1,6},\ "result":\ "(?:won|stuck)",\ "moves":
      | "seconds":\ [-\de.]{1,20} (?:,\ "chances":\ \[[-\de.,\ ]*\])? \}""",
    re.VERBOSE | re.IGNORECASE,
)


def without_remarks(text: str) -> str:
    """Return the text with the solver's summaries replaced by spaces, which leaves only the moves.

    The length stays the same, so that a text that is too long is still refused.
    """
    return _REMARKS.sub(lambda remark: " " * len(remark[0]), text)
