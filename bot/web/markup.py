"""Parsing Discord's markdown into a JSON tree. The page builds elements from it, never HTML."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

Json: TypeAlias = dict[str, Any]

# Unlike CommonMark, Discord decides each line's kind by that line alone.
_BLOCK = re.compile(
    r"```(?:\w*\n)?(?P<pre>.*?)\n?```\n?|(?:(?P<mark>#{1,3}|-#|-) )?(?P<line>[^\n]*)\n?", re.S
)
_MARKUP_SIGN = re.compile(r"[\\`*_~\[<]")
_KINDS_OF_LINE = {None: "p", "#": "h1", "##": "h2", "###": "h3", "-#": "small", "-": "li"}
_TAG = re.compile(
    r"<(?:t:(?P<time>\d+):(?P<style>[tTdDfFR])|(?P<command>/[\w -]+):\d+|(?P<mention>[@#]\d+))>"
)
_LINK_TO_MESSAGE = re.compile(r"https://discord\.com/channels/[^/]+/\d+/(?P<message>\d+)")


def _read_tag(state: StateInline, silent: bool) -> bool:
    """markdown-it's rule for times, commands and mentions."""
    tag = _TAG.match(state.src, state.pos, state.posMax)
    if not tag:
        return False
    if not silent:
        state.push("tag", "", 0).meta = tag.groupdict()
    state.pos = tag.end()
    return True


_INLINE = MarkdownIt("zero")
_INLINE.enable(["escape", "backticks", "emphasis", "strikethrough", "link"])
_INLINE.inline.ruler.push("tag", _read_tag)


def read_markup(text: str, names: Mapping[str, str]) -> list[Json]:
    """Parse markdown into one node for each line or code block.

    `names` maps mentions, written `@ID` or `#ID`, to the names to show.
    """
    nodes = []
    for block in _BLOCK.finditer(text):
        if block["pre"] is not None:
            nodes.append(_styled("pre", [_words(block["pre"])]))
        elif block[0]:
            nodes.append(_styled(_KINDS_OF_LINE[block["mark"]], _read_line(block["line"], names)))
    return nodes


def headline_markup(title: str, facts: Sequence[str]) -> list[Json]:
    """Return a table's headline as markup. It changes at every move, so it is not parsed."""
    rest = "".join(f" · {fact}" for fact in facts)
    return [_styled("p", [_styled("strong", [_words(title)]), _words(rest)])]


def _read_line(text: str, names: Mapping[str, str]) -> list[Json]:
    text = _LINK_TO_MESSAGE.sub(r"[message](\g<0>)", text)
    # Most lines have no markup, and parsing them would be a large part of what a move costs.
    if not _MARKUP_SIGN.search(text):
        return [_words(text)] if text else []
    (line,) = SyntaxTreeNode(_INLINE.parseInline(text)).children
    return _children(line, names)


def _children(parent: SyntaxTreeNode, names: Mapping[str, str]) -> list[Json]:
    return [_node(child, names) for child in parent.children]


def _node(node: SyntaxTreeNode, names: Mapping[str, str]) -> Json:
    match node.type:
        case "strong" | "em" | "s":
            return _styled(node.type, _children(node, names))
        case "code_inline":
            return _styled("code", [_words(node.content)])
        case "link":
            return _link(str(node.attrs["href"]), _children(node, names))
        case "tag":
            return _tag(node.meta, names)
        case _:
            return _words(node.content)


def _link(url: str, children: list[Json]) -> Json:
    if link := _LINK_TO_MESSAGE.fullmatch(url):
        return {"kind": "jump", "message": link["message"]}
    return {"kind": "link", "url": url, "children": children}


def _tag(tag: Mapping[str, str], names: Mapping[str, str]) -> Json:
    if tag["time"]:
        return {"kind": "time", "at": int(tag["time"]), "style": tag["style"]}
    if tag["command"]:
        return {"kind": "command", "name": tag["command"]}
    sign = tag["mention"][0]
    return {"kind": "mention", "name": sign + names.get(tag["mention"], "unknown")}


def _styled(tag: str, children: list[Json]) -> Json:
    return {"kind": "styled", "tag": tag, "children": children}


def _words(text: str) -> Json:
    return {"kind": "words", "text": text}
