"""Converting between a `SavedGame` and its rows in the database."""

import json
from collections.abc import Sequence
from dataclasses import fields
from datetime import date
from typing import NamedTuple

from bot.model.kinds import KINDS
from bot.model.saved_game import Deal, SavedGame, Seat
from bot.model.settings import Settings
from bot.store.players import settings_in
from bot.store.sqlite.database import Row
from engine.advice import Advice
from engine.cards import read_cards, write_cards
from engine.explain.events import read_event, write_event
from engine.explain.recap import Recap
from engine.game import Game, Outcome, PastTurn, Tally
from engine.games.catalog import VARIANTS, Options
from engine.notation import read_moves, read_pile, write_moves, write_pile
from engine.position import read_position, write_position
from engine.turns import Act, Turn

HAS_MOVED = "moves > hints"
"""The SQL condition that a card has been moved in a game. A hint counts in `moves` too."""

_TALLY = [field.name for field in fields(Tally)]
_ALONG_THE_TRAIL = (Act.UNDO, Act.REDO, Act.FORWARD)


class NewRows(NamedTuple):
    """The rows that new turns add to the `turns` and `trail` tables, without the game's id."""

    turns: Sequence[tuple[object, ...]]
    trail: Sequence[tuple[object, ...]]


def fixed_columns(seat: Seat, deal: Deal, dealt_at: float) -> dict[str, object]:
    return {
        "player": seat.player,
        "guild": seat.guild,
        "solitaire": deal.variant.solitaire.key,
        "kind": seat.kind.key,
        "day": seat.day and seat.day.isoformat(),
        "race": seat.race,
        "channel": seat.channel,
        "closes_at": seat.closes_at,
        "variant": deal.variant.key,
        **deal.options._asdict(),
        "cards": write_cards(deal.cards),
        "fingerprint": deal.fingerprint,
        "number": deal.number,
        "chosen": deal.chosen,
        "unsolved": deal.unsolved,
        "dealt_at": dealt_at,
    }


def changing_columns(game: Game, advice: Advice) -> dict[str, object]:
    return {
        "position": write_position(game.position),
        "last_at": game.last_at,
        "last_act": game.last_act,
        "depth": game.depth,
        "ahead": game.ahead,
        "recap": _write_recap(game.recap),
        "outcome": game.outcome,
        **vars(game.tally),
        "helped": game.tally.helped,
        "line": write_moves(advice.solution),
        "line_turns_ago": advice.solution_turns_ago,
        "lost_turns_ago": advice.lost_turns_ago,
        "plan": write_moves(advice.plan),
        "rescue_failed": advice.rescue_failed,
        "way_back": advice.undos_to_win,
    }


def new_rows(game: Game, turns: Sequence[Turn]) -> NewRows:
    """Build the rows for `turns`, which must be the last turns that were played in `game`."""
    numbered = enumerate(turns, game.tally.turns - len(turns) + 1)
    log = [
        (number, act, at, write_moves(moves), back) for number, (act, at, moves, back) in numbered
    ]
    extends_trail = any(turn.act not in _ALONG_THE_TRAIL for turn in turns)
    return NewRows(log, _trail_rows(game) if extends_trail and not game.outcome else [])


def _trail_rows(game: Game) -> list[tuple[int, str, str, str]]:
    """Return a `trail` row for each turn that the game holds for Undo and Redo."""
    held = enumerate(game.earlier + game.undone, game.depth - len(game.earlier))
    return [
        (depth, write_position(position), act, write_moves(moves))
        for depth, (position, act, moves) in held
    ]


def saved_game_from(row: Row) -> SavedGame:
    deal = Deal(
        VARIANTS[row["variant"]],
        Options(*(bool(row[name]) for name in Options._fields)),
        read_cards(row["cards"]),
        row["number"],
        bool(row["chosen"]),
        bool(row["unsolved"]),
    )
    kind = KINDS[row["kind"]]
    day = date.fromisoformat(row["day"]) if row["day"] else None
    return SavedGame(
        id=row["id"],
        seat=Seat(
            row["player"],
            row["guild"],
            kind,
            day,
            row["race"],
            row["closes_at"],
            row["channel"],
        ),
        deal=deal,
        practice=bool(row["practice"]),
        settings=Settings() if kind.anyone_moves else settings_in(row),
        game=_game_in(row, deal),
        advice=Advice(
            read_moves(row["line"]),
            row["line_turns_ago"],
            row["lost_turns_ago"],
            read_moves(row["plan"]),
            bool(row["rescue_failed"]),
            row["way_back"],
        ),
        late=bool(row["late"]),
    )


def _game_in(row: Row, deal: Deal) -> Game:
    trail = {
        depth: PastTurn(read_position(position), Act(act), read_moves(moves))
        for depth, position, act, moves in sorted(json.loads(row["trail"]))
    }
    return Game(
        rules=deal.rules,
        cards=deal.cards,
        position=read_position(row["position"]),
        dealt_at=row["dealt_at"],
        last_at=row["last_at"],
        last_act=Act(row["last_act"]) if row["last_act"] else None,
        depth=row["depth"],
        earlier=tuple(played for depth, played in trail.items() if depth < row["depth"]),
        ahead=row["ahead"],
        undone=tuple(played for depth, played in trail.items() if depth >= row["depth"]),
        tally=Tally(**{name: row[name] for name in _TALLY}),
        recap=_read_recap(row["recap"]),
        outcome=Outcome(row["outcome"]) if row["outcome"] else None,
    )


def _write_recap(recap: Recap) -> str:
    events = [write_event(event) for event in recap.events]
    marks = {write_pile(pile): size for pile, size in recap.moved}
    return json.dumps([events, marks, [write_pile(pile) for pile in recap.turned]])


def _read_recap(text: str) -> Recap:
    events, marks, turned = json.loads(text)
    moved = tuple((read_pile(pile), size) for pile, size in marks.items())
    return Recap(tuple(map(read_event, events)), moved, tuple(map(read_pile, turned)))
