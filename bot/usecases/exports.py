"""Exporting a player's data as JSON files."""

import asyncio
import json
from typing import NamedTuple

from bot.store import exports as store
from bot.store.exports import Document
from bot.usecases.services import Services
from engine.cards import write_cards
from engine.position import read_position

LARGEST_PART = 8 << 20
"""The size limit in bytes for one file of an export. Discord accepts files of up to 10 MiB."""

# The fields that reveal nothing about a game's cards. A new column is treated as secret until it is
# listed here.
_NO_SPOILERS = frozenset(
    """id player guild solitaire kind day race channel practice helped late variant relaxed
    auto_move any_deal chosen dealt_at last_at last_act depth outcome moves entered undos hints
    rescues coached revealed seconds closes_at results entries recent_games""".split()  # noqa: SIM905
)


class Export(NamedTuple):
    data: bytes
    """The contents of the file, which is a complete JSON document."""
    games: int
    withheld: int
    """How many of the games have secret details, such as hidden cards, left out."""
    next_after: int | None
    """The `after` to pass to `export` for the next file, or None if this is the last file."""


async def export(services: Services, player: int, after: int = 0) -> Export:
    """Return one file of a player's data, with as many games as fit whose ids follow `after`.

    The first file, for which `after` is 0, also holds all of the player's other data.
    """
    sql = services.database.report
    head = {} if after else await store.of_player(sql, player)
    lines = [f"{json.dumps(table)}: {_json(rows)}," for table, rows in head.items()]
    opening = "\n".join(["{", *lines, '"games": [\n']).encode()
    games: list[bytes] = []
    size, withheld, more = len(opening), 0, False
    for game in await store.game_ids(sql, player, after):
        document = await store.of_game(sql, game)
        if document is None:
            continue
        document = _without_spoilers(document, services.clock())
        line = (await asyncio.to_thread(_json, document)).encode()
        size += len(line) + 2
        if more := size > LARGEST_PART and bool(games):
            break
        games.append(line)
        withheld, after = withheld + ("withheld" in document), game
    data = opening + b",\n".join(games) + b"\n]}\n"
    return Export(data, len(games), withheld, after if more else None)


def _without_spoilers(game: Document, now: float) -> Document:
    cards_in_play = game.pop("cards_in_play")
    ranking_closes = game.pop("ranking_closes")
    safe = {name: value for name, value in game.items() if name in _NO_SPOILERS}
    if now < ranking_closes:
        return safe | {"withheld": "Its cards and moves, until the ranking of these cards closes."}
    if not game["outcome"]:
        seen = {"turns": game["turns"], "table": _face_up(game["position"])}
        return safe | seen | {"withheld": "Its hidden cards and deal number, until it is over."}
    if cards_in_play:
        return safe | {
            "withheld": "Its cards and moves, while an unfinished game has the same deal."
        }
    return game


def _face_up(position: str) -> Document:
    table = read_position(position).table
    return {
        "columns": [{"face_down": down, "face_up": write_cards(up)} for down, up in table.columns],
        "stock": table.stock,
        "waste": write_cards(table.waste),
        "cells": [card and card.code for card in table.cells],
        "foundations": table.foundations,
        "builds": [suit.letter for suit in table.builds],
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
