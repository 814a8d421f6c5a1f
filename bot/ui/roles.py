"""Whether a role may go to a champion. Discord checks the bot's rights, but not the admin's."""

from collections.abc import Iterable

import discord

from bot.model.refusal import Refusal
from bot.render.words import listed
from bot.screens.names import plain
from bot.ui.install import link_with_roles
from engine.language import Phrase

TO_MODERATE = {
    # Translators: These are permissions. Name each as Discord's settings do.
    "kick_members": Phrase("Kick Members"),
    "ban_members": Phrase("Ban Members"),
    "administrator": Phrase("Administrator"),
    "manage_channels": Phrase("Manage Channels"),
    "manage_guild": Phrase("Manage Server"),
    "view_audit_log": Phrase("View Audit Log"),
    "manage_messages": Phrase("Manage Messages"),
    "mention_everyone": Phrase("Mention @everyone"),
    "view_guild_insights": Phrase("View Server Insights"),
    "mute_members": Phrase("Mute Members"),
    "deafen_members": Phrase("Deafen Members"),
    "move_members": Phrase("Move Members"),
    "manage_nicknames": Phrase("Manage Nicknames"),
    "manage_roles": Phrase("Manage Roles"),
    "manage_webhooks": Phrase("Manage Webhooks"),
    "manage_expressions": Phrase("Manage Expressions"),
    "manage_events": Phrase("Manage Events"),
    "manage_threads": Phrase("Manage Threads"),
    "moderate_members": Phrase("Timeout Members"),
    "pin_messages": Phrase("Pin Messages"),
}


def check_could_move(admin: discord.Member, role_ids: Iterable[int]) -> None:
    # Not the interaction's permissions: in one channel, the same flag means Manage Permissions.
    if not admin.guild_permissions.manage_roles:
        raise Refusal(Phrase("You need Manage Roles to choose the champion's role."))
    for role in filter(None, map(admin.guild.get_role, role_ids)):
        if role >= admin.top_role and admin.id != admin.guild.owner_id:
            raise Refusal(
                Phrase(
                    "You could not give or take **{role}** by hand: "
                    "it is not below your own highest role.",
                    role=plain(role.name),
                )
            )


def trouble_with(guild: discord.Guild, role_id: int, application: int) -> Phrase | None:
    """Why the bot does not give the role just now. None if it does."""
    role = guild.get_role(role_id)
    if role is None:
        return Phrase("That role no longer exists.")
    if role.is_default() or role.managed:
        return Phrase("That role cannot be given to anyone. Make a new one for the champion.")
    if powers := _powers_to_moderate(role):
        return Phrase(
            "I give no role that has a power to moderate, and that one has {powers}.",
            powers=listed(powers),
        )
    if not guild.me.guild_permissions.manage_roles:
        link = link_with_roles(application, guild.id)
        return Phrase(
            "I need Manage Roles. [This link]({link}) gives it to me. Then use this command again.",
            link=link,
        )
    if not can_move(role):
        return Phrase(
            "That role is not below my own. Move mine above it, in Server Settings → Roles."
        )
    return None


def can_move(role: discord.Role) -> bool:
    return role.guild.me.guild_permissions.manage_roles and role.is_assignable()


def _powers_to_moderate(role: discord.Role) -> list[str]:
    """In the whole server or in any channel, beyond what every member has."""
    powers = role.permissions & ~role.guild.default_role.permissions
    for channel in role.guild.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        powers |= allowed
    return [str(name) for flag, name in TO_MODERATE.items() if getattr(powers, flag)]
