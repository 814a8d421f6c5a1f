"""A `Screen` as Discord components."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.actions.action import write_action
from bot.render.words import plain_suits
from bot.screens.screen import (
    Aside,
    Block,
    Button,
    Divider,
    Download,
    Form,
    Picture,
    Row,
    Screen,
    Select,
    Style,
)

ACCENT = discord.Colour(0x1E7A4C)
LONGEST_TYPING = 4000

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GOOD: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


def view_of(screen: Screen) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    items = [_item(block) for block in screen.blocks]
    for item in [ui.Container(*items, accent_colour=ACCENT)] if screen.framed else items:
        view.add_item(item)
    # discord.py keeps a running view, and a task for it, in memory. Nothing here needs that.
    view.stop()
    return view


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


def _item(block: Block) -> ui.Item[Any]:
    match block:
        case Picture(alt=alt, filename=filename):
            picture = discord.MediaGalleryItem(f"attachment://{filename}", description=alt)
            return ui.MediaGallery(picture)
        case Download(_, filename):
            return ui.File(f"attachment://{filename}")
        case Divider():
            return ui.Separator()
        case Row(buttons):
            return ui.ActionRow(*map(_button, buttons))
        case Select():
            return ui.ActionRow(_select(block))
        case Aside(text, button):
            return ui.Section(text, accessory=_button(button))
        case _:
            return ui.TextDisplay(block)


def _button(button: Button) -> ui.Button[Any]:
    label, action, style, enabled = button
    return ui.Button(
        label=label, custom_id=write_action(action), style=_STYLES[style], disabled=not enabled
    )


def _select(select: Select) -> ui.Select[Any]:
    return ui.Select(
        custom_id=write_action(select.action),
        placeholder=select.placeholder,
        options=[
            discord.SelectOption(label=plain_suits(label), value=value, default=selected)
            for label, value, selected in select.options
        ],
        disabled=not select.enabled,
    )
