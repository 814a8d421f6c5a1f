"""What Discord's error codes mean for us. An HTTP status alone does not tell."""

import re

import aiohttp
import discord

from bot.model.daily_post import Trouble

UNKNOWN_CHANNEL = 10003
UNKNOWN_SERVER = 10004
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
TOO_LARGE = 40005
ANSWERED_ALREADY = 40060
BLOCKED_BY_CLOUDFLARE = 40333
MISSING_ACCESS = 50001
DMS_CLOSED = 50007
MISSING_PERMISSIONS = 50013
THREAD_ARCHIVED = 50083
NO_SHARED_SERVER = 50278
TWO_FACTOR_REQUIRED = 60003
THREAD_LOCKED = 160005
UPLOADS_LIMITED = 400001

OF_A_REQUEST = (discord.HTTPException, aiohttp.ClientError, TimeoutError)

_MAKES_A_MESSAGE = re.compile(r"/channels/\d+/messages$|/webhooks/\d+/[^/]+$")
_TROUBLES = {
    UNKNOWN_CHANNEL: Trouble.NO_CHANNEL,
    UNKNOWN_SERVER: Trouble.NO_CHANNEL,
    MISSING_ACCESS: Trouble.NO_PERMISSION,
    MISSING_PERMISSIONS: Trouble.NO_PERMISSION,
    # A post opens an archived thread again, unless it is locked.
    THREAD_ARCHIVED: Trouble.NO_PERMISSION,
    THREAD_LOCKED: Trouble.NO_PERMISSION,
}


def no_blind_repeats() -> aiohttp.TraceConfig:
    """discord.py repeats a request that met a server error, though it may have made its message."""

    async def stop(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        makes_one = request.method == "POST" and _MAKES_A_MESSAGE.search(request.url.path)
        if makes_one and request.response.status >= 500:
            request.response.close()
            raise discord.DiscordServerError(request.response, "It may have been carried out.")

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(stop)
    return trace


def surely_failed(error: Exception) -> bool:
    """Any other failure, such as a time-out, may have come after the request was carried out."""
    if isinstance(error, discord.HTTPException):
        return error.status < 500
    return isinstance(error, aiohttp.ClientConnectorError)


def is_gone(error: Exception) -> bool:
    """Whether a message has been deleted, alone or with its channel."""
    return isinstance(error, discord.NotFound) and error.code in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL)


def lasting_trouble(error: Exception) -> Trouble | None:
    """The lost channel or permission behind a failed post. Any other failure may pass by itself."""
    return _TROUBLES.get(error.code) if isinstance(error, discord.HTTPException) else None


def is_dm_refused(error: Exception) -> bool:
    """Whether this person takes no DMs from the bot."""
    refusals = (DMS_CLOSED, NO_SHARED_SERVER, UNKNOWN_USER)
    return isinstance(error, discord.HTTPException) and error.code in refusals


def is_upload_refused(error: discord.HTTPException) -> bool:
    """Whether the same message would be taken without its files."""
    return error.code in (UPLOADS_LIMITED, TOO_LARGE)


def is_refusal(error: Exception) -> bool:
    """Whether Discord read the request and found fault with it. Cloudflare's 403 has no code."""
    passing = (0, ANSWERED_ALREADY, BLOCKED_BY_CLOUDFLARE)
    return (
        isinstance(error, discord.HTTPException)
        and error.status in (400, 403, 413)
        and error.code not in passing
    )
