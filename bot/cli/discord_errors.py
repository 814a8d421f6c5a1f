"""Turning failures to connect to Discord into one-sentence messages for the operator."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.discord_ui.failures import BLOCKED_BY_CLOUDFLARE
from bot.model.refusal import Refusal

PORTAL = "https://discord.com/developers/applications"
REJECTED = (
    f"Discord rejected DISCORD_TOKEN, so copy a new one from the Bot page at {PORTAL}, "
    "and give it to `spiderbot setup`."
)

_CLOSE_CODES = {
    4004: REJECTED,
    4010: "Discord refused these shards: check SPIDERBOT_SHARDS and SPIDERBOT_SHARD_COUNT.",
    4011: "Discord wants more shards: raise SPIDERBOT_SHARD_COUNT, or leave it unset.",
}


class TokenRejected(Refusal):
    pass


@contextmanager
def in_plain_words() -> Iterator[None]:
    """Turn a failure to log in or connect to Discord into a `Refusal` that says what to do."""
    try:
        yield
    except discord.LoginFailure as error:
        raise TokenRejected(REJECTED) from error
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Refusal("Could not reach Discord: check the network, then start again.") from error
    except discord.DiscordException as error:
        if isinstance(error, discord.ConnectionClosed) and error.code in _CLOSE_CODES:
            raise Refusal(_CLOSE_CODES[error.code]) from error
        if isinstance(error, discord.GatewayNotFound) or _is_outage(error):
            raise Refusal("Discord is not taking requests just now: start again later.") from error
        raise


def _is_outage(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and (
        error.status == 429 or error.status >= 500 or error.code == BLOCKED_BY_CLOUDFLARE
    )
