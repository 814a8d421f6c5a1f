"""Converting a screen that `chat.py` has laid out into Discord's components."""

from io import BytesIO
from typing import Any, TypeAlias

import discord
from discord import ComponentType as Type
from discord import ui

from bot.actions.action import write_action
from bot.render.words import plain_suits
from bot.screens.screen import (
    LONGEST_TYPING,
    Aside,
    Block,
    Button,
    Divider,
    Download,
    Form,
    LinkButton,
    Picture,
    Row,
    Screen,
    Select,
    Style,
)

Json: TypeAlias = dict[str, Any]

ACCENT = 0x1E7A4C

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GOOD: discord.ButtonStyle.success,
    Style.CURRENT: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


class _Written(ui.LayoutView):
    """A view whose components are ready-made JSON.

    Building discord.py's component objects would take about a twelfth of a click's time.
    """

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        # discord.py keeps a running view, and a task for it, in memory. Nothing here needs that.
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def view_of(screen: Screen) -> ui.LayoutView:
    parts = [_component(block) for block in screen.blocks]
    if screen.framed:
        parts = [_part(Type.container, accent_color=ACCENT, components=parts)]
    return _Written(parts)


def files_of(screen: Screen) -> list[discord.File]:
    files = (block for block in screen.blocks if isinstance(block, Picture | Download))
    return [discord.File(BytesIO(file.data), file.filename) for file in files]


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=write_action(form.action))
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        placeholder=form.placeholder,
        max_length=LONGEST_TYPING,
    )
    modal.add_item(ui.Label(text=form.label, component=box))
    modal.stop()
    return modal


def _component(block: Block) -> Json:
    match block:
        case Picture(alt=alt, filename=filename):
            item = {"media": {"url": f"attachment://{filename}"}, "description": alt}
            return _part(Type.media_gallery, items=[item])
        case Download(_, filename):
            return _part(Type.file, file={"url": f"attachment://{filename}"})
        case Divider():
            return _part(Type.separator)
        case Row(buttons):
            return _part(Type.action_row, components=[_button(button) for button in buttons])
        case LinkButton(label, url):
            link = _part(Type.button, label=label, url=url, style=discord.ButtonStyle.link.value)
            return _part(Type.action_row, components=[link])
        case Select():
            return _part(Type.action_row, components=[_select(block)])
        case Aside(text, button):
            return _part(Type.section, components=[_component(text)], accessory=_button(button))
        case str():
            return _part(Type.text_display, content=block)
    raise TypeError(f"{type(block).__name__} has not been laid out for a chat")


def _button(button: Button) -> Json:
    return _part(
        Type.button,
        label=button.label,
        custom_id=write_action(button.action),
        style=_STYLES[button.style].value,
        disabled=not button.enabled,
    )


def _select(select: Select) -> Json:
    return _part(
        Type.select,
        custom_id=write_action(select.action),
        placeholder=select.placeholder,
        options=[
            {"label": plain_suits(label), "value": value, "default": selected}
            for label, value, selected in select.options
        ],
        disabled=not select.enabled,
    )


def _part(type_: Type, **fields: object) -> Json:
    return {"type": type_.value, **fields}
