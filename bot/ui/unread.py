"""What discord.py need not read of a message."""

import discord


def skip_components() -> None:
    """Leave every `Message.components` empty, since a control is known by its id alone.

    discord.py would make objects of a table's controls twice a click: in the message that was
    pressed, and in Discord's copy of the answer.
    """
    discord.Message._handle_components = _no_components  # type: ignore[method-assign]


def _no_components(self: discord.Message, data: object) -> None:
    self.components = []
