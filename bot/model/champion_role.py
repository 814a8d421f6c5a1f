"""What the bot knows of each member to whom it has tried to give a champion's role."""

from enum import StrEnum
from typing import NamedTuple


class Holder(NamedTuple):
    role: int
    player: int


class Change(StrEnum):
    """A request to Discord about a member's role. The values are a save format."""

    GIVE = "give"
    TAKE = "take"


class Holding(NamedTuple):
    """Whether a member has a role from the bot, and how the last request about it went."""

    has_role: bool | None = False
    """None if a request may have been carried out without an answer."""
    answered: Change | None = None
    """The request that Discord has carried out or refused, and that is not to be repeated yet."""
    refusal: int | None = None
    """Discord's error code, if it refused."""

    def refusal_of(self, change: Change) -> int | None:
        return self.refusal if self.answered is change else None
