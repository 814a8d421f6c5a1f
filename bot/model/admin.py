"""What a server's admins have done, and to whom."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.boards import Solve, Win


class AdminAction(StrEnum):
    """The values are a save format."""

    VOIDED = "voided"
    RESTORED = "restored"
    BARRED = "barred"
    READMITTED = "readmitted"


class Member(NamedTuple):
    id: int
    name: str | None
    """Unknown for someone who has never played, or has erased their data."""


class Logged(NamedTuple):
    at: float
    admin: str | None
    deed: AdminAction
    player: Member
    result: Win | Solve | None
