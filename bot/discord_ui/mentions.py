"""Turning command names in a screen's text into tappable mentions.

Screens write a command as code, such as `/spider resume`, and need not know its id.
"""

import re
from collections.abc import Mapping
from weakref import WeakKeyDictionary

import discord

from bot.screens.screen import Aside, Block, Screen

MOST_TEXT = 4000

# Code blocks and escapes are matched only so as to skip them, since they may hold users' text.
_CODE = re.compile(r"```.*?```|\\.|`(?P<name>/[\w-]+ [\w-]+)(?: (?P<rest>[^`\n]+))?`|`[^`]*`", re.S)

_ids: WeakKeyDictionary[discord.Client, Mapping[str, int]] = WeakKeyDictionary()


def learn_commands(client: discord.Client, ids: Mapping[str, int]) -> None:
    """Remember Discord's id for each command. `ids` is keyed by full name, as in `/spider new`."""
    _ids[client] = ids


def with_mentions(screen: Screen, client: discord.Client) -> Screen:
    ids = _ids.get(client, {})

    def mention(code: re.Match[str]) -> str:
        if code["name"] not in ids:
            return code[0]
        options = f" `{code['rest']}`" if code["rest"] else ""
        return f"<{code['name']}:{ids[code['name']]}>{options}"

    def rewritten(block: Block) -> Block:
        if isinstance(block, Aside):
            return block._replace(text=_CODE.sub(mention, block.text))
        return _CODE.sub(mention, block) if isinstance(block, str) else block

    blocks = [rewritten(block) for block in screen.blocks]
    texts = (block.text if isinstance(block, Aside) else block for block in blocks)
    # Mentions are long. If they take the text over Discord's limit, leave the commands as code.
    fits = sum(len(text) for text in texts if isinstance(text, str)) <= MOST_TEXT
    return screen._replace(blocks=blocks) if fits else screen
