"""Converting the simulator's viewpoints, messages and forms to JSON for the demo's page.

`static/protocol.js` has the types. Ids are sent as text, because they are too large for
JavaScript's numbers.
"""

from io import BytesIO

import discord
from discord import ComponentType as Type
from PIL import Image
from simcord.backend.models import Message
from yarl import URL

from bot.demo.locales import describe_commands, locales
from bot.demo.server import Viewpoint
from bot.demo.simulation import Simulation
from bot.discord_ui.layout import Json
from bot.web.markup import read_markup


def describe_viewpoint(simulation: Simulation, viewpoint: Viewpoint) -> Json:
    backend, allowed = simulation.env.backend, viewpoint.commands()
    commands = {locale: describe_commands(backend, allowed, locale) for locale in locales()}
    return {
        "player": str(viewpoint.actor.id),
        "playerName": viewpoint.actor.name,
        "channel": str(viewpoint.channel.id),
        "isDm": viewpoint.channel.guild is None,
        "commands": commands,
    }


def describe_message(simulation: Simulation, message: Message) -> Json:
    flags = discord.MessageFlags()
    flags.value = message.flags
    cause = message.interaction_metadata or {}
    return {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "onlyFor": cause["user"]["id"] if flags.ephemeral else None,
        "cause": f"{cause['user']['username']} used /{cause['name']}" if "name" in cause else None,
        "sentAt": message.timestamp,
        "isEdited": message.edited_timestamp is not None,
        "isThinking": flags.loading,
        "parts": _parts(simulation, message.components),
    }


def describe_form(modal: Json) -> Json:
    (label,) = modal["components"]
    box = label["component"]
    return {
        "title": modal["title"],
        "label": label["label"],
        "field": box["custom_id"],
        "placeholder": box["placeholder"],
        "longest": box["max_length"],
    }


def _parts(simulation: Simulation, components: list[Json]) -> list[Json]:
    return [_part(simulation, component) for component in components]


def _part(simulation: Simulation, component: Json) -> Json:
    """Convert one Discord component to JSON for the page.

    Only the types that `bot.discord_ui.layout` makes are supported. Any other becomes a line of
    text that names the type.
    """
    match Type(component["type"]):
        case Type.text_display:
            return {"kind": "text", "lines": read_markup(component["content"], _names(simulation))}
        case Type.container:
            return {
                "kind": "card",
                "accent": f"#{component['accent_color']:06x}",
                "parts": _parts(simulation, component["components"]),
            }
        case Type.section:
            return {
                "kind": "aside",
                "parts": _parts(simulation, component["components"]),
                "beside": _part(simulation, component["accessory"]),
            }
        case Type.action_row:
            return {"kind": "row", "parts": _parts(simulation, component["components"])}
        case Type.separator:
            return {"kind": "divider"}
        case Type.button if "url" in component:
            return {"kind": "link button", "label": component["label"], "url": component["url"]}
        case Type.button:
            return _button(component)
        case Type.select:
            return _list(component)
        case Type.media_gallery:
            (item,) = component["items"]
            return _picture(simulation, item)
        case Type.file:
            url = _served_at(component["file"]["url"])
            return {"kind": "file", "url": url, "name": component["name"]}
        case other:
            return {"kind": "text", "lines": read_markup(f"`The demo has no {other.name}.`", {})}


def _button(button: Json) -> Json:
    return {
        "kind": "button",
        "control": button["custom_id"],
        "label": button["label"],
        "style": discord.ButtonStyle(button["style"]).name,
        "disabled": button["disabled"],
    }


def _list(select: Json) -> Json:
    return {
        "kind": "list",
        "control": select["custom_id"],
        "placeholder": select["placeholder"],
        "options": [
            {"label": option["label"], "value": option["value"], "selected": option["default"]}
            for option in select["options"]
        ],
        "disabled": select["disabled"],
    }


def _picture(simulation: Simulation, item: Json) -> Json:
    """Convert a picture to JSON, with its size so that nothing on the page shifts as it loads."""
    url = item["media"]["url"]
    with Image.open(BytesIO(simulation.env.backend.cdn.get(url) or b"")) as image:
        width, height = image.size
    return {
        "kind": "picture",
        "url": _served_at(url),
        "alt": item["description"],
        "width": width,
        "height": height,
    }


def _served_at(url: str) -> str:
    return f"files{URL(url).raw_path}"


def _names(simulation: Simulation) -> dict[str, str]:
    server = simulation.server
    players = {f"@{player.id}": player.name for player in server.players}
    return players | {f"#{server.channel.id}": str(server.channel.name)}
