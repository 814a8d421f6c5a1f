"""Writing and reading a message, within the limits in Discord's documentation."""

from collections.abc import Iterator, Mapping

from tests.support.loopback.payloads import COMPONENTS_V2, EPHEMERAL, Json, snowflake

ROW, BUTTON, SELECT, TEXT = 1, 2, 3, 10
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
        if part["type"] == BUTTON and not part.get("disabled")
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
    parts = list(walk(edited["components"]))
    for rule, is_kept in _rules(edited, parts, sizes):
        if not is_kept:
            raise Rejected(400, 50035, f"Invalid Form Body: {rule}")
    for number, part in enumerate(parts, 1):
        part["id"] = number
    return edited


def _rules(
    message: Json, parts: list[Json], files: Mapping[str, int]
) -> Iterator[tuple[str, bool]]:
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    yield "custom ids", len(ids) == len(set(ids)) and all(len(each) <= 100 for each in ids)
    yield "40 components", len(parts) <= 40
    if message["flags"] & COMPONENTS_V2:
        yield "no content", not message["content"]
        yield "4,000 characters", sum(len(part.get("content", "")) for part in parts) <= 4000
    for part in parts:
        if part["type"] == ROW:
            yield "five in a row", 1 <= len(part["components"]) <= 5
        elif part["type"] == BUTTON:
            yield "label length", len(part["label"]) <= 80
        elif part["type"] == SELECT:
            values = {option["value"] for option in part["options"]}
            yield "25 distinct options", 1 <= len(values) == len(part["options"]) <= 25
            yield "option length", all(len(option["label"]) <= 100 for option in part["options"])
        for item in part.get("items", ()):
            yield "alt text length", len(item.get("description") or "") <= 1024
            yield "an uploaded file", item["media"]["url"].removeprefix("attachment://") in files
