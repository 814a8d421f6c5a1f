"""`spiderbot setup`: ask for a token and configure the Discord application, or check both."""

import asyncio
import os
import sys
from getpass import getpass

from bot.cli import application as discord_side
from bot.cli.application import Application, Json
from bot.cli.discord_errors import PORTAL, TokenRejected
from bot.cli.questions import TRIES, agrees
from bot.cli.setup_browser import offer_browser
from bot.cli.setup_zone import offer_zone
from bot.discord_ui.install import PERMISSIONS, server_link, user_link
from bot.model.refusal import Refusal
from bot.render.avatar import draw_avatar
from bot.runtime import env_file
from bot.runtime.config import TOKEN, BadToken, bare_token, load_config

_PERMISSION_NAMES = ", ".join(name.replace("_", " ").title() for name, on in PERMISSIONS if on)
_INSTALL_CHANGES = {
    "0": f"Let servers add the bot as a member, asking for: {_PERMISSION_NAMES}.",
    "1": "Let people add the bot to their own accounts, to play anywhere.",
}


def setup() -> None:
    token, application, is_new = _find_token()
    print(f"The token works. It belongs to the application {application.fields['name']}.")
    installs = discord_side.wanted_installs(application)
    lacking = [key for key in installs if installs[key] != application.installs.get(key)]
    changes = [_INSTALL_CHANGES[key] for key in lacking]
    if is_new:
        changes.append(f"Save the token in {env_file.ENV_FILE.resolve()}, for you alone to read.")
    elif env_file.is_exposed():
        changes.append("Make .env readable by you alone, as it may hold the token.")

    fields, avatar = _offer_profile(application, changes)
    if changes:
        print("\nThis will:", *(f"  - {change}" for change in changes), sep="\n")
        if not agrees("Go ahead?", by_default=True):
            raise Refusal("Nothing was changed.")
        # Save the token first: the portal shows it only once, and Discord may refuse the rest.
        if is_new:
            env_file.save(TOKEN, token)
        elif env_file.is_exposed():
            env_file.make_private()
        fields |= {"integration_types_config": installs} if lacking else {}
        asyncio.run(discord_side.edit(token, fields, avatar))
    has_new_zone = offer_zone()
    has_new_address = offer_browser()
    print("Done." if changes or has_new_zone or has_new_address else "There is nothing to change.")
    _finish(application)


def _find_token() -> tuple[str, Application, bool]:
    """Return a working token, its application, and whether the operator has just typed it."""
    try:
        if token := load_config().discord_token.get_secret_value():
            return token, asyncio.run(discord_side.read(token)), False
    except (BadToken, TokenRejected):
        if os.environ.get(TOKEN):
            raise Refusal(
                f"The {TOKEN} in the environment does not work, and it overrides .env: "
                "change or unset it."
            ) from None
        print("The token in .env does not work.")
    print(f"At {PORTAL}, open your application or make one.")
    print("On its Bot page, choose Reset Token, and copy the token.")
    for _ in range(TRIES):
        try:
            if token := bare_token(_ask_secretly("Paste it here (it will not be shown): ")):
                return token, asyncio.run(discord_side.read(token)), True
        except (ValueError, TokenRejected):
            print("That is not a working token. The Client Secret and Public Key are not it.")
    raise Refusal("No working token was given, so nothing was changed.")


def _offer_profile(application: Application, changes: list[str]) -> tuple[Json, bytes | None]:
    """Offer a default avatar and description, where the application has none.

    Return the application fields and the avatar that the operator accepted, and append a sentence
    about each to `changes`.
    """
    fields: Json = {}
    avatar, first_run = None, bool(changes)
    if not application.has_avatar and agrees("Give the bot our spider as its avatar?", first_run):
        changes.append("Set the avatar.")
        avatar = draw_avatar()
        if not application.fields["icon"]:
            fields["icon"] = discord_side.image_field(avatar)
    question = f'Describe it as "{discord_side.DESCRIPTION}"?'
    if not application.fields["description"] and agrees(question, first_run):
        changes.append("Set the description.")
        fields["description"] = discord_side.DESCRIPTION
    return fields, avatar


def _finish(application: Application) -> None:
    print(f"\nInvite the bot to a server: {server_link(application.id)}")
    print(f"Add it to your own account: {user_link(application.id)}\n")
    for remark in discord_side.remarks(application):
        print(remark)
    if obstacles := discord_side.obstacles(application):
        raise Refusal("\n  - ".join(["Only you can mend this, in the portal:", *obstacles]))
    print("Now start the bot, or restart it, and type /solitaire play in Discord.")


def _ask_secretly(prompt: str) -> str:
    try:
        return getpass(prompt) if sys.stdin.isatty() else input()
    except EOFError:
        raise Refusal("No working token was given, so nothing was changed.") from None
