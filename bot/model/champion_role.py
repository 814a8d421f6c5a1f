"""What the bot knows of each member to whom it has tried to give a champion's role."""

from enum import StrEnum
from typing import NamedTuple


class Holder(NamedTuple):
    role: int
    player: int


class Change(StrEnum):
    """A request to Discord to give or remove a role.

    The values are stored, so they must not change.
    """

    GIVE = "give"
    TAKE = "take"


class Holding(NamedTuple):
    """Whether a member has a role from the bot, and how the last request about it went."""

    has_role: bool | None = False
    """Whether the member has the role. None if unknown, because a request got no answer."""
    answered: Change | None = None
    """The last request that Discord carried out or refused.

    It is not repeated while this is set.
    """
    refusal: int | None = None
    """Discord's error code, if it refused that request."""

    def refusal_of(self, change: Change) -> int | None:
        return self.refusal if self.answered is change else None
