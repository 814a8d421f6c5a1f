"""Classifying failed requests by Discord's error code, since the HTTP status is not enough."""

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

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, TimeoutError)

_FOLLOW_UP = re.compile(r"/webhooks/\d+/[^/]+$")
_TROUBLES = {
    UNKNOWN_CHANNEL: Trouble.NO_CHANNEL,
    UNKNOWN_SERVER: Trouble.NO_CHANNEL,
    MISSING_ACCESS: Trouble.NO_PERMISSION,
    MISSING_PERMISSIONS: Trouble.NO_PERMISSION,
    # A post opens an archived thread again, unless it is locked.
    THREAD_ARCHIVED: Trouble.NO_PERMISSION,
    THREAD_LOCKED: Trouble.NO_PERMISSION,
}


def no_follow_up_retries() -> aiohttp.TraceConfig:
    """Return an aiohttp trace hook that stops discord.py retrying a follow-up after a 5xx.

    A follow-up has no nonce, so a retry could post it twice.
    """

    async def stop(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        is_follow_up = request.method == "POST" and _FOLLOW_UP.search(request.url.path)
        if is_follow_up and request.response.status >= 500:
            request.response.close()
            raise discord.DiscordServerError(request.response, "It may have been carried out.")

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(stop)
    return trace


def is_token_spent(error: Exception) -> bool:
    """Return whether a retry through the same interaction's token would fail too."""
    is_unknown = isinstance(error, discord.HTTPException) and error.status in (401, 404)
    return is_unknown or is_refusal(error)


def is_gone(error: Exception) -> bool:
    """Return whether the error means that the message, or its channel, has been deleted."""
    return isinstance(error, discord.NotFound) and error.code in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL)


def lasting_trouble(error: Exception) -> Trouble | None:
    """Return the lost channel or permission that made a post fail, or None for any other error."""
    return _TROUBLES.get(error.code) if isinstance(error, discord.HTTPException) else None


def is_dm_refused(error: Exception) -> bool:
    """Return whether the error means that the user cannot be sent DMs by the bot."""
    refusals = (DMS_CLOSED, NO_SHARED_SERVER, UNKNOWN_USER)
    return isinstance(error, discord.HTTPException) and error.code in refusals


def is_upload_refused(error: discord.HTTPException) -> bool:
    """Return whether Discord refused a message only because of its files."""
    return error.code in (UPLOADS_LIMITED, TOO_LARGE)


def is_refusal(error: Exception) -> bool:
    """Return whether Discord itself rejected the request, so that a retry would fail too.

    A block by Cloudflare, whose 403 may have no error code, does not count.
    """
    passing = (0, ANSWERED_ALREADY, BLOCKED_BY_CLOUDFLARE)
    return (
        isinstance(error, discord.HTTPException)
        and error.status in (400, 403, 413)
        and error.code not in passing
    )
