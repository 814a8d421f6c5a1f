"""The demo's Discord server: one channel, and two players who each have a DM with the bot."""

from typing import NamedTuple

import discord
import simcord

from bot.demo import role_counts


class Viewpoint(NamedTuple):
    """A player in the server's channel, or in their DM with the bot."""

    actor: simcord.MemberActor | simcord.UserHandle
    channel: simcord.ChannelHandle

    def commands(self) -> tuple[str, ...]:
        if isinstance(self.actor, simcord.UserHandle):
            return self.actor.available_commands()
        return self.actor.available_commands(self.channel)

    async def slash(self, name: str, options: dict[str, object]) -> None:
        if isinstance(self.actor, simcord.UserHandle):
            await self.actor.slash(name, **options)
        else:
            await self.actor.slash(self.channel, name, **options)


class Server(NamedTuple):
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    players: list[simcord.MemberActor]
    """The two players. The first is an admin."""
    viewpoints: list[Viewpoint]
    roles: list[simcord.RoleHandle]


def create_server(env: simcord.Env) -> Server:
    """Create the demo's server, channel, players and roles in the simulator.

    Their ids come from the simulator's clock, so call this before moving the clock: the ids are
    then the same on every run.
    """
    env.backend.bot_user.name = "spiderbot"
    first, second = env.create_user("Player 1"), env.create_user("Player 2")
    guild = env.create_guild("Solitaire demo")
    rights = discord.Permissions(manage_guild=True, manage_roles=True)
    admins = guild.create_role("Admin", permissions=rights)
    players = [guild.add_member(first, roles=[admins]), guild.add_member(second)]
    channel = guild.create_text_channel("solitaire")
    in_channel = [Viewpoint(player, channel) for player in players]
    in_dms = [Viewpoint(user, user.dm_channel) for user in (first, second)]
    role_counts.add_route()
    roles = [admins, guild.create_role("Champion")]
    return Server(guild, channel, players, in_channel + in_dms, roles)


def invite_bot_now(env: simcord.Env, server: Server) -> None:
    """Set the time at which the bot joined to now, since it greets only a newly joined server."""
    membership = env.backend.get_guild(server.guild.id).members[env.backend.bot_user.id]
    membership.joined_at = env.now().isoformat()
