"""Converting a screen's text and controls to JSON: see `Part` in `static/protocol.js`."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence

from bot.screens.screen import (
    Aside,
    Block,
    Button,
    Divider,
    Picture,
    Ranked,
    Ranking,
    Row,
    Select,
    Shelf,
    Style,
    Tile,
    Toggle,
)
from bot.web.controls import Control, label_of, role_of
from bot.web.markup import Json, read_markup
from engine.puzzles.notation import FACE_DOWN


class Parts:
    """Converts blocks to JSON for the page.

    Controls that share a label are numbered, so that a press can say which one it means.
    """

    def __init__(self, controls: Sequence[Control]) -> None:
        seen = Counter[str]()
        self._nth: dict[int, int] = {}
        for control in controls:
            self._nth[id(control)] = seen[label_of(control)]
            seen[label_of(control)] += 1

    def of(self, blocks: Sequence[Block]) -> list[Json]:
        return [self._part(block) for block in blocks]

    def button(self, button: Button) -> Json:
        return {"label": button.label} | if_set(
            nth=self._nth[id(button)],
            style=button.style is not Style.PLAIN and button.style.name.lower(),
            disabled=not button.enabled,
            role=role_of(button.action),
        )

    def _part(self, block: Block) -> Json:
        match block:
            case str():
                return {"kind": "text", "lines": lines_of(block)}
            case Row(buttons):
                return {"kind": "row", "buttons": [self.button(each) for each in buttons]}
            case Select():
                return self._list(block)
            case Picture(data, alt):
                url = f"data:image/png;base64,{b64encode(data).decode()}"
                return {"kind": "picture", "url": url, "alt": alt}
            case Divider():
                return {"kind": "divider"}
            case Aside(text, button):
                return {"kind": "aside", "lines": lines_of(text), "button": self.button(button)}
            case Toggle(title, description, is_on, button):
                words = {"title": title, "description": description}
                return {"kind": "toggle", **words, "isOn": is_on, "button": self.button(button)}
            case Ranking(lines):
                return {"kind": "ranking", "players": [_ranked(line) for line in lines]}
            case Shelf(heading, tiles, note, leads):
                about = {"heading": heading, "note": note, "leads": leads}
                return {"kind": "shelf", **about, "tiles": [self._tile(tile) for tile in tiles]}
        raise TypeError(f"A page cannot show {type(block).__name__} here")

    def _list(self, select: Select) -> Json:
        options = [[label, value] for label, value, _ in select.options] if select.enabled else []
        chosen = next((option.value for option in select.options if option.selected), None)
        extras = if_set(nth=self._nth[id(select)], chosen=chosen)
        return {"kind": "list", "label": select.placeholder, "options": options} | extras

    def _tile(self, tile: Tile) -> Json:
        return {
            "button": self.button(tile.button),
            "cards": [card.code if card else FACE_DOWN for card in tile.cards],
            "caption": tile.caption,
            "isDone": tile.is_done,
        }


def lines_of(markdown: str) -> list[Json]:
    return read_markup(markdown, {})


def if_set(**fields: object) -> Json:
    """Return only the fields whose values are truthy, which keeps the answer to a move small."""
    return {name: value for name, value in fields.items() if value}


def _ranked(line: Ranked) -> Json:
    place, name = lines_of(line.place), lines_of(line.name)
    return {"place": place, "name": name, "points": line.points, "isOwn": line.is_own}
