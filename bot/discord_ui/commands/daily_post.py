"""The options of `/solitaire-admin announce`."""

from datetime import datetime

import discord
from discord import app_commands

from bot.discord_ui.channels import ChosenChannel
from bot.model.time_zones import suggest_zones, zone_named
from bot.screens.daily_post_setup import hour_name
from bot.screens.screen import MOST_OPTIONS


def _hour_choice(hour: int) -> app_commands.Choice[int]:
    phrase = hour_name(hour)
    # In English, Discord shows the first argument as it is, so its placeholders must be filled in.
    return app_commands.Choice(name=app_commands.locale_str(str(phrase), phrase=phrase), value=hour)


HOURS = [_hour_choice(hour) for hour in range(24)]


class ChannelOrThread(app_commands.Transformer):
    """The type of a command option that takes a text channel or a thread.

    discord.py's own transformer fails on an archived thread, which is not in its cache.
    """

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [
            kinds.text,
            kinds.news,
            kinds.public_thread,
            kinds.private_thread,
            kinds.news_thread,
        ]

    async def transform(
        self,
        interaction: discord.Interaction,
        value: app_commands.AppCommandChannel | app_commands.AppCommandThread,
    ) -> ChosenChannel:
        if not isinstance(value, app_commands.AppCommandThread):
            return ChosenChannel(value.id)
        is_private = value.type is discord.ChannelType.private_thread
        return ChosenChannel(value.id, value.parent_id, value.locked, is_private)


async def zone_choices(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Suggest time zones that match the typed text.

    Each shows its current time, which helps an admin to recognise their own.
    """

    def choice(zone: str) -> app_commands.Choice[str]:
        now: datetime = interaction.created_at.astimezone(zone_named(zone))
        # The label has no translated words, since Discord may send it back for `read_zone` to
        # parse.
        return app_commands.Choice(name=f"{zone} ({now:%H:%M})", value=zone)

    return [choice(zone) for zone in suggest_zones(typed, MOST_OPTIONS)]
