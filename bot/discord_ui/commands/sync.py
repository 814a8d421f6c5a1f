"""Registering the slash commands with Discord when they have changed, and learning their ids."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from bot.discord_ui.commands.wording import Translator
from bot.discord_ui.failures import REQUEST_ERRORS
from bot.discord_ui.mentions import learn_commands
from bot.model.refusal import NotSaved
from bot.usecases import upkeep
from bot.usecases.services import Services

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that Discord adds when Activities is on. A sync may not remove it."""
LONGEST_WAIT = 30
"""Seconds that start-up waits for the sync.

Past the daily limit on new commands, discord.py would wait for hours.
"""


async def sync_if_changed(tree: app_commands.CommandTree, services: Services) -> asyncio.Task[None]:
    """Start registering the slash commands if they have changed, and wait a limited time.

    Return the task, which may still be running. It is not cancelled on a timeout, because
    cancelling its wait for a rate limit would block every later request.
    """
    task = asyncio.create_task(_try_to_sync(tree, services))
    await asyncio.wait([task], timeout=LONGEST_WAIT)
    if not task.done():
        log.warning("Discord is slow to register the slash commands. Starting meanwhile.")
    return task


async def _try_to_sync(tree: app_commands.CommandTree, services: Services) -> None:
    """Sync the slash commands, and only log a failure.

    Every button still works after a failure, and so do the commands that were registered before.
    """
    try:
        await _sync(tree, services)
    except NotSaved:
        log.warning("Could not note that the commands are registered. The next start repeats it.")
    except REQUEST_ERRORS as error:
        log.error(
            "Could not register the slash commands, so some may be missing or out of date. "
            "Check the application with `spiderbot setup`, then restart. The cause: %s",
            str(error) or "Discord did not answer in time.",
        )


async def _sync(tree: app_commands.CommandTree, services: Services) -> None:
    # Plain JSON, since discord.py's own sync knows nothing of entry points.
    client, application = tree.client, tree.client.application_id or 0
    theirs: Sequence[Any] = await client.http.get_global_commands(application)
    _learn_ids(client, theirs)
    # Commands belong to the application, so only the process with shard 0 registers them.
    if isinstance(client, discord.AutoShardedClient) and 0 not in (client.shard_ids or [0]):
        return
    translator = Translator()
    ours: list[Any] = [
        await command.get_translated_payload(tree, translator) for command in tree.get_commands()
    ]
    digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    # The stored digest alone would miss a change made on Discord's side.
    registered = await upkeep.registered_commands(services, application)
    if registered == digest and _outline(theirs) == _outline(ours):
        return
    kept = [command for command in theirs if command["type"] == ENTRY_POINT]
    _learn_ids(client, await client.http.bulk_upsert_global_commands(application, ours + kept))
    log.info("Registered the slash commands.")
    await upkeep.note_commands(services, application, digest)


def _outline(commands: Sequence[Any]) -> dict[str, set[int]]:
    """Map each command's name to the kinds of install that offer it."""
    return {
        command["name"]: set(command.get("integration_types") or ())
        for command in commands
        if command["type"] != ENTRY_POINT
    }


def _learn_ids(client: discord.Client, groups: Sequence[Any]) -> None:
    ids = {
        f"/{group['name']} {command['name']}": int(group["id"])
        for group in groups
        for command in group.get("options") or ()
    }
    learn_commands(client, ids)
