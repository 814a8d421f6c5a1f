"""Move notation: writing moves in one standard form, and parsing what players type."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from engine.cards import Suit
from engine.language import Phrase, PluralPhrase
from engine.piles import (
    DEAL,
    DRAW,
    HOME,
    STOCK,
    WASTE,
    Area,
    Move,
    Moves,
    Pile,
    cell,
    column,
    foundation,
)
from engine.rules import Rules, check_piles
from engine.table import Table

MOST_MOVES = 1000
MOST_CHARACTERS = 20 * MOST_MOVES

_NAMED_PILES = {
    "w": WASTE,
    "waste": WASTE,
    "f": HOME,
    "foundation": HOME,
    "h": HOME,
    "home": HOME,
    **{f"f{suit.letter.lower()}": foundation(suit) for suit in Suit},
    **{letter: cell(slot) for slot, letter in enumerate("abcd")},
}
_NAME = "|".join(sorted(_NAMED_PILES, key=len, reverse=True))
_PILE = f"[0-9]{{1,2}}|{_NAME}"
_REAL_PILE = f"10|[0-9]|{_NAME}"
_BETWEEN = r"""[\s,;."'`“”„‘’‚«»‹›\[\]]"""
_LINK = r"[ \t]* (?:[-‐‑‒–—―−=]{1,2}>? | [>→➡] | to) [ \t]*"
_END = rf"(?: [ \t]* [x×*] [ \t]* (?P<size>[0-9]{{1,3}}) | v(?P<hex>[0-9a-d]) )? (?:{_BETWEEN}+|$)"
_WORD = re.compile(rf"(deal|draw|undo|redo|tidy)(?:{_BETWEEN}+|$)")
_MOVE_FORMS = [
    re.compile(f"(?P<source>{source}) {link} (?P<target>{target}) {_END}", re.VERBOSE)
    for source, link, target in (
        (_PILE, _LINK, _PILE),
        # `83 53` is two moves, as published FreeCell solutions write them, and not column 83.
        (_REAL_PILE, r"[ \t]+", _REAL_PILE),
        ("10|[1-9a-dw]", "", "10|[1-9a-dfh]"),
    )
]
_LEADING = re.compile(f"{_BETWEEN}*")
_SPACED_MOVE = re.compile(
    rf"(?: (?:{_PILE}) (?:{_LINK} | [ \t]+) )? (?: (?!{_BETWEEN}) . )*", re.VERBOSE
)
"""Matches the text that was meant as one move, even with spaces after its source pile."""
_LOOKALIKES = str.maketrans("аАВсСеЕНоОМТуУхХıİ", "aabcceehoomtyyxxii")
"""Cyrillic and Turkish letters, and the Latin letters that they look like."""
_TOO_LONG = PluralPhrase(
    "A chain holds up to {n} move. Send it in parts.",
    "A chain holds up to {n} moves. Send it in parts.",
    MOST_MOVES,
)


class Unreadable(ValueError):
    """Raised for text that cannot be parsed as moves. `why` is the message for the player."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class Written(NamedTuple):
    """A move as typed. `size` is None if the player did not say how many cards to move."""

    source: Pile
    target: Pile
    size: int | None = None

    def __str__(self) -> str:
        if self.source == STOCK:
            return "draw" if self.target == WASTE else "deal"
        size = "" if self.size is None else f"x{self.size}"
        return f"{write_pile(self.source)}-{write_pile(self.target)}{size}"


class Word(StrEnum):
    """A typed word that does the same as the button of that name."""

    UNDO = "undo"
    REDO = "redo"
    TIDY = "tidy"


Step = Written | Word


def read_chain(text: str) -> list[Step]:
    """Parse a typed list of moves and words. Raises `Unreadable` if any part is neither."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(_TOO_LONG)
    text = "".join(filter(_is_visible, unicodedata.normalize("NFKC", text)))
    text = text.translate(_LOOKALIKES).lower()
    steps: list[Step] = []
    leading = _LEADING.match(text)
    at = leading.end() if leading else 0
    while at < len(text):
        found = next(filter(None, (form.match(text, at) for form in (_WORD, *_MOVE_FORMS))), None)
        if not found:
            raise _unreadable(text[at:], len(steps) + 1)
        steps.append(_step(found))
        at = found.end()
    if len(steps) > MOST_MOVES:
        raise Unreadable(_TOO_LONG)
    return steps


def resolve(rules: Rules, table: Table, written: Written) -> Move:
    """Turn a typed move into a `Move`, working out the number of cards if it was left out.

    Between columns, that is as many as fit on the destination, or the longest legal run for an
    empty column. The result may be illegal, so that playing it tells the player which rule it
    breaks.
    """
    source, target, size = written
    if size is not None or not source.area is target.area is Area.COLUMN:
        return Move(source, target, 1 if size is None else size)
    check_piles(table, Move(source, target))
    cards, under = table.cards(source), table.cards(target)
    if under:
        fitting = (n for n, card in enumerate(cards[::-1], 1) if card.rank == under[-1].rank - 1)
        return Move(source, target, next(fitting, rules.run_length(cards)))
    sizes = [m.size for m in rules.moves(table) if (m.source, m.target) == (source, target)]
    return Move(source, target, max(sizes, default=rules.run_length(cards)))


def write_pile(pile: Pile) -> str:
    if pile.area is Area.FOUNDATION and pile != HOME:
        return "f" + Suit(pile.slot).letter.lower()
    if pile.area in (Area.COLUMN, Area.CELL):
        return pile.label.lower()
    return pile.area.name[0].lower()


def read_pile(text: str) -> Pile:
    return _NAMED_PILES.get(text) or column(int(text) - 1)


@cache
def write_move(move: Move) -> str:
    """Return a move's notation, with its number of cards if it is between columns.

    The text can be parsed without knowing the table. Saved games hold this form.
    """
    between_columns = move.source.area is move.target.area is Area.COLUMN
    return str(Written(move.source, move.target, move.size if between_columns else None))


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(write_move, moves))


def read_moves(text: str) -> Moves:
    """Parse text that `write_moves` wrote. For what a player types, use `read_chain`."""
    return tuple(map(_read_move, text.split()))


@cache
def _read_move(text: str) -> Move:
    if text in ("deal", "draw"):
        return DEAL if text == "deal" else DRAW
    piles, _, size = text.partition("x")
    source, target = piles.split("-")
    return Move(read_pile(source), read_pile(target), int(size or 1))


def _is_visible(character: str) -> bool:
    """Return False for invisible and combining marks, which phones put into copied text."""
    return unicodedata.category(character) not in ("Cf", "Mn", "Me")


def _step(found: re.Match[str]) -> Step:
    if found.re is _WORD:
        word = found[1]
        return Written(*_read_move(word)) if word in ("deal", "draw") else Word(word)
    source, target = read_pile(found["source"]), read_pile(found["target"])
    if source == HOME:
        raise Unreadable(
            Phrase("Say which foundation the card comes from: `fc`, `fd`, `fh` or `fs`.")
        )
    size = int(found["size"]) if found["size"] else int(found["hex"], 16) if found["hex"] else None
    return Written(source, HOME if target.area is Area.FOUNDATION else target, size)


def _unreadable(rest: str, number: int) -> Unreadable:
    # The message quotes the word between backticks. `_BETWEEN` includes the backtick, so the word
    # cannot end the quote and add markdown.
    word = re.split(_BETWEEN, rest, maxsplit=1)[0][:20]
    meant = _SPACED_MOVE.match(rest)
    for character in meant[0] if meant else word:
        if character.isalnum() and not character.isascii():
            return Unreadable(
                Phrase(
                    "Move {number} has `{character}` in it, so nothing was played. "
                    "Write moves with the Latin letters a to z and the digits 0 to 9.",
                    number=number,
                    character=character,
                )
            )
    return Unreadable(
        Phrase(
            "Move {number} cannot be read at `{word}`, so nothing was played. "
            "Write a move as its source and destination, such as `3-7`, or `3-7x2` for two cards.",
            number=number,
            word=word,
        )
    )
