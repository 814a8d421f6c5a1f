"""The entries of a server's admin log."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.boards import Solve, Win


class AdminAction(StrEnum):
    """What an admin did to a result or a player. The values are stored, so they must not change."""

    VOIDED = "voided"
    RESTORED = "restored"
    BARRED = "barred"
    READMITTED = "readmitted"


class Member(NamedTuple):
    id: int
    name: str | None
    """The player's name, or None if they have never played or have erased their data."""


class Logged(NamedTuple):
    at: float
    admin: str | None
    deed: AdminAction
    player: Member
    result: Win | Solve | None
