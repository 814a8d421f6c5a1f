"""The ways in which a request can fail."""

import re
from random import Random
from typing import NamedTuple

HANG_UP, GIBBERISH = 0, 1
"""In place of a status: close the connection, or answer with something that is not HTTP."""


class Fault(NamedTuple):
    route: str
    """A regular expression, searched for in `METHOD /path`."""
    status: int
    code: int = 0
    retry_after: float | None = None
    """Without this, a 429 is the kind that bans an address."""
    is_global: bool = False
    afterwards: bool = False
    """The request is carried out, and only its answer fails."""


_SILENT_OR_5XX = (HANG_UP, GIBBERISH, 500, 502, 503, 504)
PASSING = (
    *(Fault("", status, afterwards=late) for status in _SILENT_OR_5XX for late in (False, True)),
    Fault("", 429, retry_after=1),
    Fault("", 429, retry_after=2, is_global=True),
    Fault("", 429),
    Fault("", 403, 40333),
)
"""Every kind that may strike any request, and be gone at the next."""


class Faults(list[Fault]):
    """Each in the list is met once. Besides, a `share` of all requests meet one of `PASSING`."""

    def __init__(self) -> None:
        super().__init__()
        self.share, self.luck = 0.0, Random(0)
        self.met: list[Fault] = []

    def strike(self, route: str) -> Fault | None:
        if fault := next((each for each in self if re.search(each.route, route)), None):
            self.remove(fault)
        elif self.luck.random() < self.share:
            fault = self.luck.choice(PASSING)
        if fault:
            self.met.append(fault)
        return fault
