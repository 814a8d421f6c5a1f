"""The text shown with a table: its heading, the last move, the coach and the small print."""

import re
from collections.abc import Iterable

from bot.model.days import moment
from bot.model.saved_game import SavedGame
from bot.render.text import KEY
from bot.render.words import move_count, plain_suits
from bot.screens.screen import Wording
from engine.explain.reasons import reason
from engine.explain.recap import name_move
from engine.game import Outcome
from engine.language import Phrase, Words, say, say_plural
from engine.solve.answer import Result
from engine.turns import Act

_CARD = "(?:10|[2-9AJQK])?[♣♦♥♠]"
_CODE_OR_CARDS = re.compile(f"(```.*?```|`[^`]*`)|{_CARD}(?:[ …]{_CARD})*", re.DOTALL)

_COACH = {
    Result.WON: Phrase("**Coach:** a win is still known."),
    Result.LOST: Phrase("**Coach:** no win is left from here."),
    Result.UNKNOWN: Phrase("**Coach:** not known yet."),
}


def title(saved: SavedGame) -> str:
    return saved.kind.title(saved.deal.variant)


def heading(title: str, facts: Iterable[str]) -> str:
    return " · ".join([f"**{title}**", *facts])


def facts(saved: SavedGame) -> list[str]:
    game = saved.game
    # A win shows its moves and points in large figures, and its score would be a second total.
    is_won = game.outcome is Outcome.WON
    score = None if is_won else game.rules.score(game.table)
    parts = [
        "" if is_won else move_count(game.tally.moves),
        "" if score is None else say("score {score}", score=score),
        f"#{saved.shown_number}" if saved.shown_number else "",
        say("relaxed") if saved.deal.options.relaxed else "",
        say("practice") if saved.practice else "",
        say("with help") if game.tally.helped else "",
    ]
    return [part for part in parts if part]


def story(saved: SavedGame) -> list[Words | Wording]:
    """Return the lines that tell the last move or hint, and the coach's verdict if it is on."""
    game = saved.game
    lines: list[Words | Wording] = [_hint(saved) if game.last_act is Act.HINT else game.recap.words]
    if not game.tally.moves and not game.depth:
        lines.append(_how_to_move())
    if game.tally.coached and saved.settings.coach:
        lines.append(_COACH[saved.advice.result])
    return lines


def small_print(saved: SavedGame) -> list[str | Wording]:
    game, lines = saved.game, []
    if saved.deal.unsolved and not saved.advice.line:
        lines.append(say("No solution is known for this deal."))
    if saved.late:
        lines.append(say("Ranking for this deal has closed. You can finish it as practice."))
    elif saved.seat.race and saved.seat.closes_at:
        lines.append(say("Your time is up {when}.", when=moment(saved.seat.closes_at, "R")))
    return [small(lines)] if game.tally.moves else [small(lines), basics(saved)]


def small(lines: Iterable[Words]) -> str:
    return "\n".join(f"-# {line}" for line in lines)


def basics(saved: SavedGame) -> Wording:
    """The small print on saving and resuming, with the key to a text table if one is in use.

    The table shows it until the first move, and the Menu after that.
    """
    saving = _how_to_return(saved)
    return Wording(
        chat=small([KEY, saving] if saved.settings.text_mode else [saving]),
        browser=small([say("Every move is saved, here and in Discord.")]),
    )


def _how_to_return(saved: SavedGame) -> str:
    key = saved.deal.variant.solitaire.key
    if saved.kind.anyone_moves:
        return say(
            "Every move is saved. For a day after the last move, `{command}` brings back this "
            "channel's latest shared table.",
            command=f"/{key} together",
        )
    # `resume` leaves out a late game in which no card has been moved.
    if saved.late and not saved.game.tally.has_moved:
        return say("Every move is saved.")
    return say(
        "Every move is saved. `{command}` brings back your unfinished games.",
        command=f"/{key} resume",
    )


def _how_to_move() -> Wording:
    return Wording(
        chat=say(
            "Tap a pile's button to play its best move. The arrow by it shows where that goes."
        ),
        browser=say("Drag a card, or tap it for its best place. Tap it again for the next."),
    )


def legible(text: str) -> str:
    """Mark up the cards in `text` so that their suits are not drawn as emoji.

    Black suits drawn as emoji vanish on a dark theme. Code marks stop Discord from making emoji
    of them, and U+FE0E stops the phone's own fonts.
    """

    def as_text(found: re.Match[str]) -> str:
        return found[1] or "`" + plain_suits(found[0]) + "`"

    return _CODE_OR_CARDS.sub(as_text, text)


def warning(text: Words) -> str:
    return f"⚠️ {text}" if text else ""


def _hint(saved: SavedGame) -> str:
    game, moves = saved.game, saved.advice.hint
    what = (
        name_move(game.table, moves[0])
        if len(moves) == 1
        else say_plural("Draw {n} time", "Draw {n} times", len(moves))
    )
    why = reason(game.rules, game.table, saved.advice.plan)
    return "💡 " + say("**{move}**: {reason}.", move=what, reason=why)
