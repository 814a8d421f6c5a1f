"""Converts a screen's blocks into the simple ones that each match a Discord component."""

import asyncio
from collections.abc import Sequence

from bot.actions.browser import OpenInBrowser
from bot.discord_ui.tables import table_blocks
from bot.handlers.drawers import draw
from bot.handlers.request import CheckMembers
from bot.model.posts import Post
from bot.screens.screen import (
    Block,
    Button,
    CardTable,
    Ranked,
    Ranking,
    Row,
    Screen,
    Shelf,
    Study,
    Toggle,
    Wording,
)
from bot.screens.status import legible, small
from bot.usecases.services import Services
from engine.language import say, say_plural


async def for_chat(services: Services, screen: Screen, player: int) -> Screen:
    """Return the screen laid out for Discord, with its tables and studies drawn.

    A replay is slow to draw, so it is queued for a worker under the id `player`.
    """
    blocks: list[Block] = []
    for block in screen.blocks:
        for each in await _drawn(services, block, player):
            blocks += _plain(each)
    if services.web_url:
        blocks += _link_to_browser(screen)
    return screen._replace(blocks=blocks)


async def draw_post(services: Services, post: Post, check: CheckMembers | None) -> Screen | None:
    """Build a post's screen and lay it out for Discord. Return None if it has nothing to show."""
    screen = await draw(services, post, check)
    return await for_chat(services, screen, post.player or 0) if screen else None


async def _drawn(services: Services, block: Block, player: int) -> Sequence[Block]:
    """Draw a table or a study as simple blocks. Any other block is returned unchanged.

    Only a table in play is quick enough to draw on the event loop. The rest are drawn off it.
    """
    if isinstance(block, CardTable) and block.play:
        return table_blocks(block, services.clock())
    if isinstance(block, CardTable):
        return await asyncio.to_thread(table_blocks, block, services.clock())
    if not isinstance(block, Study):
        return [block]
    words = legible(f"{block.title}\n{block.news}".strip())
    if block.is_replay:
        return [words, *await services.workers.slow.run(player, block.still)]
    return [words, *await asyncio.to_thread(block.still)]


def _plain(block: Block) -> list[Block]:
    match block:
        case "":
            return []
        case Wording(chat, _):
            return _plain(chat)
        case Toggle(title, description, _, button):
            # The button gets its own row. Beside the text, it would squeeze the text on a phone.
            return [f"**{title}**\n{description}", Row([button])]
        case Ranking(lines):
            return ["\n".join(map(_ranked, lines))]
        case Shelf():
            return _shelf(block)
        case _:
            return [block]


def _ranked(line: Ranked) -> str:
    words = f"{line.place} **{line.name}** · {line.points}"
    return f"{words} ← {say('you')}" if line.is_own else words


def _shelf(shelf: Shelf) -> list[Block]:
    shown, rest, note = shelf.tiles[: shelf.foremost], shelf.tiles[shelf.foremost :], shelf.note
    if rest:
        commands = ", ".join(dict.fromkeys(f"`{tile.command}`" for tile in rest))
        # Translators: Further unfinished games, and the commands that bring them back.
        note = say_plural(
            "{n} more: {commands}", "{n} more: {commands}", len(rest), commands=commands
        )
    buttons = [
        tile.button._replace(label=f"{tile.button.label} ✓") if tile.is_done else tile.button
        for tile in shown
    ]
    captions = [f"{tile.button.label} · {tile.caption}" for tile in shown if shelf.captions_in_chat]
    small_print = small(filter(None, [*captions, note]))
    return [f"**{shelf.heading}**\n{small_print}".rstrip(), Row(buttons)]


def _link_to_browser(screen: Screen) -> list[Row]:
    """Return a row with Open in browser, if the screen shows an unfinished game or puzzle.

    The button asks for a link and holds none, as a link expires soon but a DM stays for ever.
    """
    if screen.at and screen.in_play:
        action = OpenInBrowser(is_puzzle=False, id=screen.at.game)
    elif screen.puzzle and not screen.puzzle.is_over:
        action = OpenInBrowser(is_puzzle=True, id=screen.puzzle.id)
    else:
        return []
    return [Row([Button(say("Open in browser"), action)])]
