"""Registering the slash commands with Discord, only when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.store import notes
from bot.store.sqlite.database import Database

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree, database: Database) -> None:
    client = tree.client
    # Commands belong to the application. Of several processes, the one with shard 0 sees to them.
    if isinstance(client, discord.AutoShardedClient) and 0 not in (client.shard_ids or [0]):
        return
    ours = tree.get_commands()
    described = json.dumps([command.to_dict(tree) for command in ours], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    note = f"commands of {client.application_id}"
    if await notes.read(database.read, note) == digest:
        # The note alone would miss commands that were removed behind our back.
        theirs = await tree.fetch_commands()
        if {command.name for command in theirs} == {command.name for command in ours}:
            return
    await tree.sync()
    async with database.write() as sql:
        await notes.write(sql, note, digest)
    log.info("Registered the slash commands.")
