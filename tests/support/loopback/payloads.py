"""The objects that Discord sends, with only the fields that discord.py needs."""

import itertools
import time
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

DISCORD_EPOCH = 1_420_070_400_000
APPLICATION = 10**17
GUILDS = (1000 << 22, 1001 << 22)
"""With two shards, one server is on each."""
CHANNELS = 20
"""In each server."""
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
ADMINISTRATOR = str(1 << 3 | 1 << 5)
VIEW, SEND, ATTACH, READ_HISTORY, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 15, 1 << 16, 1 << 38
EVERYONE_MAY = VIEW | SEND | ATTACH | READ_HISTORY | SEND_IN_THREADS
STAMP = "2026-01-01T00:00:00+00:00"

_counter = itertools.count()


clock_shift = 0.0
"""Seconds by which the stand-in's clock is ahead."""


def now() -> float:
    return time.time() + clock_shift


def time_of(snowflake: str) -> float:
    return ((int(snowflake) >> 22) + DISCORD_EPOCH) / 1000


def snowflake() -> str:
    return str((int(now() * 1000) - DISCORD_EPOCH) << 22 | next(_counter) % (1 << 22))


def user(number: int, name: str) -> Json:
    return {"id": str(number), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION, "spiderbot") | {"bot": True}
APPLICATION_INFO = {
    "id": str(APPLICATION),
    "name": "spiderbot",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "",
    "flags": 0,
    "integration_types_config": {
        "0": {
            "oauth2_install_params": {
                "scopes": ["applications.commands", "bot"],
                "permissions": "3072",
            }
        },
        "1": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}},
    },
}
NEW_APPLICATION: Json = APPLICATION_INFO | {"integration_types_config": {"0": {}}}
"""As the portal makes one."""
ENTRY_POINT = {
    "id": str(APPLICATION + 1),
    "application_id": str(APPLICATION),
    "type": 4,
    "name": "launch",
    "description": "Launch an activity",
    "handler": 2,
}
"""The command that ticking Activities adds."""
TOKEN = "made-up.bot.token"


def shard_of(guild: int, shards: int) -> int:
    return (guild >> 22) % shards


def channel(guild: int, number: int = 1) -> Json:
    return {
        "id": str(guild + number),
        "guild_id": str(guild),
        "type": 0,
        "name": "cards",
        "position": 0,
        "permission_overwrites": [],
    }


def as_thread(of: Json, parent: int, *, archived: bool, locked: bool) -> Json:
    about = {"archived": archived, "locked": locked, "archive_timestamp": STAMP}
    return of | {
        "type": 11,
        "parent_id": str(parent),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": about | {"auto_archive_duration": 1440},
    }


def member(of: Json) -> Json:
    return {"user": of, "roles": [], "joined_at": STAMP, "flags": 0, "permissions": ADMINISTRATOR}


def members(request: Json) -> Json:
    """Everyone who is asked about is still in the server."""
    return {
        "guild_id": str(request["guild_id"]),
        "nonce": request["nonce"],
        "chunk_index": 0,
        "chunk_count": 1,
        "members": [member(user(each, f"Player {each}")) for each in request["user_ids"]],
    }


def server(guild: int, channels: list[Json], threads: list[Json]) -> Json:
    return {
        "id": str(guild),
        "name": "Card club",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 1,
        "channels": channels,
        "threads": threads,
        "members": [member(BOT)],
        "roles": [{"id": str(guild), "name": "@everyone", "permissions": str(EVERYONE_MAY)}],
    }


def interaction(kind: int, data: Json, by: Json, guild: int, on: Json | None) -> Json:
    number = snowflake()
    return {
        "id": number,
        "application_id": str(APPLICATION),
        "type": kind,
        "token": f"secret-{number}",
        "version": 1,
        "data": data,
        "locale": "en-US",
        "attachment_size_limit": 10 << 20,
        "app_permissions": ADMINISTRATOR,
        "authorizing_integration_owners": {"0": str(guild)},
        "context": 0,
        "guild_id": str(guild),
        "channel": channel(guild),
        "member": member(by),
        **({"message": on} if on else {}),
    }


def blank_message(channel_id: str, flags: int) -> Json:
    return {
        "id": snowflake(),
        "channel_id": channel_id,
        "author": BOT,
        "type": 0,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "flags": flags & EPHEMERAL,
        "timestamp": STAMP,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
    }
