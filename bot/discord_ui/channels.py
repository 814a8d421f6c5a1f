"""What the client's cache tells about channels and servers: permissions, locale and shards."""

from typing import NamedTuple

import discord

from bot.model.posts import Shards
from bot.model.refusal import Refusal
from bot.render.words import listed
from engine.language import Phrase

# Translators: A permission. Name it, and the two for sending, as Discord's settings do.
VIEW_CHANNEL = Phrase("View Channel")
"""The name of the only permission that the bot needs in order to edit its own post."""


class ChosenChannel(NamedTuple):
    id: int
    parent: int | None = None
    """The id of the parent channel, if this is a thread."""
    is_locked: bool = False
    is_private: bool = False


def check_can_post(guild: discord.Guild, chosen: ChosenChannel) -> None:
    if missing := missing_permissions(guild, chosen.id, chosen.parent):
        why = Phrase(
            "I cannot post in {channel}. Give me {permissions} there, then try again.",
            permissions=listed([str(name) for name in missing]),
        )
    elif chosen.is_locked:
        why = Phrase("I cannot post in {channel}. Unlock the thread, then try again.")
    elif chosen.is_private and guild.get_thread(chosen.id) is None:
        why = Phrase(
            "I cannot post in {channel}. Add me to the thread by mentioning me there, "
            "then try again."
        )
    else:
        return
    raise Refusal(why.fill(channel=f"<#{chosen.id}>"))


def missing_permissions(
    guild: discord.Guild, channel: int, parent: int | None = None
) -> list[Phrase]:
    """Return the names of the permissions that the bot lacks to post in a channel or thread.

    An archived thread is not cached, so its `parent` channel is checked. For an unknown channel the
    list is empty.
    """
    known = guild.get_channel_or_thread(channel)
    in_thread = parent is not None or isinstance(known, discord.Thread)
    known = known or guild.get_channel(parent or 0)
    if known is None:
        return []
    held = known.permissions_for(guild.me)
    needed = {
        VIEW_CHANNEL: held.view_channel,
        Phrase("Send Messages"): held.send_messages or in_thread,
        Phrase("Send Messages in Threads"): held.send_messages_in_threads or not in_thread,
    }
    return [name for name, granted in needed.items() if not granted]


def permissions_in(client: discord.Client, channel: int) -> discord.Permissions | None:
    """Return the bot's permissions in a channel, or None if the channel is not cached.

    That is so for a DM, an archived thread, and a server on another process's shard.
    """
    known = client.get_channel(channel)
    if isinstance(known, discord.abc.GuildChannel | discord.Thread):
        return known.permissions_for(known.guild.me)
    return None


def locale_of(guild: discord.Guild | None) -> str:
    return guild.preferred_locale.value if guild else ""


def shards_of(client: discord.AutoShardedClient) -> Shards:
    total = client.shard_count or 1
    return Shards(total, client.shard_ids or list(range(total)))
