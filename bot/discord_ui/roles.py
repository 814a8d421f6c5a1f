"""Checking whether a role is safe to give to a champion, and whether the bot and admin may.

Discord checks the bot's permissions, but the admin's must be checked here.
"""

from collections.abc import Iterable

import discord

from bot.discord_ui import failures
from bot.discord_ui.install import link_with_roles
from bot.model.refusal import Refusal
from bot.render.words import listed
from bot.screens.names import plain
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
NEEDS_TWO_FACTOR = Phrase(
    "This server requires two-factor sign-in for moderation, so I can move a role only if whoever "
    "runs this bot has turned it on for their Discord account."
)


def check_could_move(admin: discord.Member, role_ids: Iterable[int]) -> None:
    """Raise `Refusal` unless the admin could give and take these roles by hand."""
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
    """Return why the bot will not or cannot give the role just now, or None if it can."""
    role = guild.get_role(role_id)
    if role is None:
        return Phrase("That role no longer exists.")
    return why_unfit(role) or why_cannot_move(role, application)


def why_unfit(role: discord.Role) -> Phrase | None:
    """Return why the role is unsuitable for a champion, or None if the bot sees no reason."""
    if role.is_default() or role.managed:
        return Phrase("That role cannot be given to anyone. Make a new one for the champion.")
    if _is_self_assigned(role):
        return Phrase("Members can give themselves that role. Make a new one for the champion.")
    if powers := _powers_to_moderate(role):
        return Phrase(
            "I give no role that has a power to moderate, and that one has {powers}.",
            powers=listed(powers),
        )
    return None


def why_cannot_move(role: discord.Role, application: int) -> Phrase | None:
    """Return why the bot is unable to give or take the role, or None if it is able to."""
    if can_move(role):
        return None
    if not role.guild.me.guild_permissions.manage_roles:
        return Phrase(
            "I need Manage Roles. [This link]({link}) gives it to me. Then use this command again.",
            link=link_with_roles(application, role.guild.id),
        )
    return Phrase("That role is not below my own. Move mine above it, in Server Settings → Roles.")


def can_move(role: discord.Role) -> bool:
    return role.guild.me.guild_permissions.manage_roles and role.is_assignable()


def why_refused(code: int) -> Phrase:
    """Return advice for an admin about the error code with which Discord refused a role change."""
    if code == failures.TWO_FACTOR_REQUIRED:
        return NEEDS_TWO_FACTOR
    if code in (failures.MISSING_ACCESS, failures.MISSING_PERMISSIONS):
        return Phrase(
            "Discord says that I lack a permission. In Server Settings → Roles, see that my role "
            "has Manage Roles and is above that one."
        )
    return Phrase(
        "Discord refused with error {code}. Try another role, or tell whoever runs this bot.",
        code=str(code),
    )


async def check_unused(role: discord.Role, given: int) -> None:
    """Raise `Refusal` if the role has more members than the `given` whom the bot gave it to.

    That is the only sign of a role which another bot hands out, or which moderators hold for a
    channel that this bot cannot see.
    """
    try:
        counts = await role.guild.role_member_counts()
    except failures.REQUEST_ERRORS as error:
        raise Refusal(
            Phrase("Discord did not tell me whether anyone has that role. Please try again.")
        ) from error
    if counts.get(role, 0) > given:
        raise Refusal(
            Phrase(
                "Someone already has that role, so it may have another use. "
                "Take it from them, or make a new one for the champion."
            )
        )


def hidden_channels(guild: discord.Guild) -> list[int]:
    """Return the ids of the channels that the bot cannot view.

    Discord does not tell the bot what a role may do in those channels.
    """
    return [each.id for each in guild.channels if not each.permissions_for(guild.me).view_channel]


def _is_self_assigned(role: discord.Role) -> bool:
    """Return whether members can get the role in onboarding, by linking an account or by paying."""
    tags = role.tags
    if tags and (tags.is_guild_connection() or tags.subscription_listing_id):
        return True
    return role.flags.in_prompt


def _powers_to_moderate(role: discord.Role) -> list[str]:
    """Return the names of the moderation permissions that the role gives.

    They may apply to the whole server, or to any channel that the bot can see. Server-wide
    permissions that everyone has do not count.
    """
    everyone = role.guild.default_role
    powers = role.permissions & ~everyone.permissions
    for channel in role.guild.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        powers |= allowed
        # Letting someone into a private channel gives them what everyone inside may do.
        if allowed.view_channel and not channel.permissions_for(everyone).view_channel:
            powers |= channel.overwrites_for(everyone).pair()[0]
    return [str(name) for flag, name in TO_MODERATE.items() if getattr(powers, flag)]
