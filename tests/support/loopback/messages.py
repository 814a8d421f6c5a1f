"""Writing and reading a message, within the limits that the simulator knows."""

from collections.abc import Iterator, Mapping

from simcord.components import ComponentValidationError, validate_message_state

from tests.support.loopback.payloads import EPHEMERAL, Json, snowflake

BUTTON, SELECT, TEXT = 2, 3, 10
LARGEST_FILE = 10 << 20


class Rejected(Exception):
    def __init__(self, status: int, code: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.code = status, code


def walk(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        if "accessory" in component:
            yield component["accessory"]


def text_of(message: Json) -> str:
    texts = [part["content"] for part in walk(message["components"]) if part["type"] == TEXT]
    return "\n".join(texts) or message["content"]


def buttons_of(message: Json) -> dict[str, str]:
    """The `custom_id` of each enabled button, by its label."""
    return {
        part["label"]: part["custom_id"]
        for part in walk(message["components"])
        if part["type"] == BUTTON and "custom_id" in part and not part.get("disabled")
    }


def written(message: Json, body: Json, sizes: Mapping[str, int]) -> Json:
    """The message after an edit that uploads files of these names and sizes."""
    if sum(sizes.values()) > LARGEST_FILE:
        raise Rejected(413, 40005, "Request entity too large")
    if not body.keys() & {"content", "components", "attachments"}:
        return message
    urls = {name: f"https://cdn.invalid/{name}" for name in sizes}
    edited: Json = message | {
        "flags": message["flags"] | (body.get("flags") or 0) & ~EPHEMERAL,
        "content": body.get("content") or "",
        "components": body.get("components") or [],
        "attachments": [
            {"id": snowflake(), "filename": name, "size": sizes[name], "url": url, "proxy_url": url}
            for name, url in urls.items()
        ],
    }
    try:
        edited["components"] = validate_message_state(
            edited["components"],
            flags=edited["flags"],
            content=edited["content"],
            embeds=body.get("embeds") or [],
            previous_flags=message["flags"],
            require_nonempty=True,
        )
    except ComponentValidationError as error:
        raise Rejected(400, 50035, f"Invalid Form Body: {error}") from error
    for part in walk(edited["components"]):
        for item in part.get("items", ()):
            if item["media"]["url"].removeprefix("attachment://") not in sizes:
                raise Rejected(400, 50035, "Invalid Form Body: a file was not uploaded")
    return edited
