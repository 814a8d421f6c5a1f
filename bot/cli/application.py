"""Reading, checking and editing the bot's application through Discord's API."""

import base64
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, TypeAlias

import discord
from discord.http import Route

from bot.cli.discord_errors import PORTAL, in_plain_words
from bot.discord_ui.install import PERMISSIONS, SERVER_SCOPES, USER_SCOPES
from bot.model.refusal import Refusal

Json: TypeAlias = dict[str, Any]

DESCRIPTION = (
    "Spider, Klondike and FreeCell, one tap a move. Every move is saved. "
    "Type /solitaire play to begin."
)

_PATH = "/applications/@me"
_INSTALLS = {"0": (SERVER_SCOPES, PERMISSIONS.value), "1": (USER_SCOPES, 0)}
"""The scopes and permissions of Guild Install and User Install, by Discord's key for each."""


class Application(NamedTuple):
    """The bot's Discord application. `fields` is its JSON, exactly as Discord sent it."""

    fields: Json
    has_avatar: bool

    @property
    def id(self) -> int:
        return int(self.fields["id"])

    @property
    def installs(self) -> Json:
        return self.fields.get("integration_types_config") or {}


async def read(token: str) -> Application:
    async with _logged_in(token) as client:
        fields = await client.http.request(Route("GET", _PATH))
        return Application(fields, has_avatar=bool(client.user and client.user.avatar))


async def edit(token: str, fields: Json, avatar: bytes | None) -> None:
    async with _logged_in(token) as client:
        if fields:
            await client.http.request(Route("PATCH", _PATH), json=fields)
        if avatar and client.user:
            await client.user.edit(avatar=avatar)


def image_field(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def wanted_installs(application: Application) -> Json:
    """Return the settings for Guild Install and User Install that the application should have.

    They are the operator's own settings, plus the scopes and permissions that the bot needs.
    """
    installs = {key: application.installs.get(key) or {} for key in _INSTALLS}
    # A private app has no default install link to apply these to. The links that we print carry
    # their own scopes and permissions.
    if application.fields["bot_public"]:
        for key, (scopes, permissions) in _INSTALLS.items():
            had = installs[key].get("oauth2_install_params") or {"scopes": [], "permissions": 0}
            wanted = {
                "scopes": [*had["scopes"], *(s for s in scopes if s not in had["scopes"])],
                "permissions": str(int(had["permissions"]) | permissions),
            }
            installs[key] = installs[key] | {"oauth2_install_params": wanted}
    return installs


def obstacles(application: Application) -> list[str]:
    """Describe each setting that stops the bot working and needs the Developer Portal to fix."""
    page, found = f"{PORTAL}/{application.id}", []
    if application.fields.get("interactions_endpoint_url"):
        found.append(
            "An Interactions Endpoint URL is set, so no click reaches the bot. "
            f"Clear it at {page}/information"
        )
    if application.fields["bot_require_code_grant"]:
        found.append(
            "Requires OAuth2 Code Grant is on, so no link can add the bot to a server. "
            f"Turn it off at {page}/bot"
        )
    return found


def remarks(application: Application) -> list[str]:
    """Describe each setting that may be deliberate, but would surprise an operator if not."""
    found = []
    if not application.fields["bot_public"]:
        found.append("Public Bot is off, so only you can add the bot to a server.")
    if application.fields.get("custom_install_url"):
        found.append("The Add App button leads to a link of your own, which needs the scope bot.")
    return found


@asynccontextmanager
async def _logged_in(token: str) -> AsyncIterator[discord.Client]:
    try:
        with in_plain_words():
            async with discord.Client(intents=discord.Intents.none()) as client:
                await client.login(token)
                yield client
    except discord.HTTPException as error:
        raise Refusal(f"Discord refused: {' '.join(str(error).split())}") from error
