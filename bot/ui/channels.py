"""Whether the bot may post in a channel or a thread, as far as it can tell without trying."""

import discord

VIEW_CHANNEL = "View Channel"
"""All that the bot needs to edit a post of its own."""


def missing_permissions(guild: discord.Guild, channel: int, parent: int | None = None) -> list[str]:
    """As Discord's settings name them. A thread that is archived is known only by its `parent`."""
    known = guild.get_channel_or_thread(channel)
    in_thread = parent is not None or isinstance(known, discord.Thread)
    known = known or guild.get_channel(parent or 0)
    if known is None:
        return []
    held = known.permissions_for(guild.me)
    needed = {
        VIEW_CHANNEL: held.view_channel,
        "Send Messages": held.send_messages or in_thread,
        "Send Messages in Threads": held.send_messages_in_threads or not in_thread,
    }
    return [name for name, granted in needed.items() if not granted]
