"""The two ways to install the app, and the links that lead to them."""

import discord

# Interactions need no permission at all. These are for what the bot posts of its own accord, in a
# channel or a thread, and for editing the picture of a race.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)

SERVER_SCOPES = ("bot", "applications.commands")
"""Without `bot` the commands work, but the bot is not a member of the server."""
USER_SCOPES = ("applications.commands",)


def server_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS, scopes=SERVER_SCOPES)


def user_link(application: int) -> str:
    return f"{discord.utils.oauth_url(application, scopes=USER_SCOPES)}&integration_type=1"


def link_with_roles(application: int, guild: int) -> str:
    """Return an invite link for one server that also asks for Manage Roles.

    Only a server that chooses a champion's role is asked for that permission.
    """
    permissions = PERMISSIONS | discord.Permissions(manage_roles=True)
    return discord.utils.oauth_url(
        application, permissions=permissions, guild=discord.Object(guild), scopes=SERVER_SCOPES
    )
