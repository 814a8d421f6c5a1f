"""Whether a role may go to a champion. Discord checks the bot's rights, but not the admin's."""

from collections.abc import Iterable

import discord

from bot.model.refusal import Refusal
from bot.render.words import listed
from bot.screens.names import plain
from bot.ui.install import link_with_roles

TO_MODERATE = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    mention_everyone=True,
    view_audit_log=True,
    view_guild_insights=True,
)


def check_could_move(admin: discord.Member, role_ids: Iterable[int]) -> None:
    # Not the interaction's permissions: in one channel, the same flag means Manage Permissions.
    if not admin.guild_permissions.manage_roles:
        raise Refusal("You need Manage Roles to choose the champion's role.")
    for role in filter(None, map(admin.guild.get_role, role_ids)):
        if role >= admin.top_role and admin.id != admin.guild.owner_id:
            raise Refusal(
                f"You could not give or take **{plain(role.name)}** by hand: "
                "it is not below your own highest role."
            )


def trouble_with(guild: discord.Guild, role_id: int, application: int) -> str:
    """Why the bot does not give the role just now. Empty if it does."""
    role = guild.get_role(role_id)
    if role is None:
        return "That role no longer exists."
    if role.is_default() or role.managed:
        return "That role cannot be given to anyone. Make a new one for the champion."
    if powers := _powers_to_moderate(role):
        return f"I give no role that has a power to moderate, and that one has {listed(powers)}."
    if not guild.me.guild_permissions.manage_roles:
        link = link_with_roles(application, guild.id)
        return (
            f"I need Manage Roles. [This link]({link}) gives it to me. Then use this command again."
        )
    if not can_move(role):
        return "That role is not below my own. Move mine above it, in Server Settings → Roles."
    return ""


def can_move(role: discord.Role) -> bool:
    return role.guild.me.guild_permissions.manage_roles and role.is_assignable()


def _powers_to_moderate(role: discord.Role) -> list[str]:
    """In the whole server or in any channel, beyond what every member has."""
    powers = role.permissions & ~role.guild.default_role.permissions
    for channel in role.guild.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        powers |= allowed
    names = [name for name, is_held in powers & TO_MODERATE if is_held]
    return [name.replace("guild", "server").replace("_", " ").title() for name in names]
