"""The sentences that describe an `Event` to the player."""

from engine.cards import Cards
from engine.explain.events import Deed, Event
from engine.language import Phrase, PluralPhrase, Words
from engine.piles import Area, Pile

MOST_NAMED = 4
"""The most cards that are named when they go to the foundations. More are only counted."""


def name_cards(cards: Cards) -> str:
    """Write up to three cards in full, and more as the first and the last: `9♥…5♥`."""
    return _each(cards) if len(cards) <= 3 else f"{cards[0]}…{cards[-1]}"


def name_landing(target: Pile, under: Cards) -> Words:
    """Describe where a move ends, such as `6, onto 9♠`. `under` holds the target's cards."""
    if target.area is not Area.COLUMN:
        return target.short_name
    if under:
        # Translators: Where a move ends, after an arrow: "3 → 6, onto 9♠".
        return Phrase("{column}, onto {card}", column=target.label, card=under[-1])
    # Translators: A move ends in an empty column: "3 → 6, empty".
    return Phrase("{column}, empty", column=target.label)


def name_route(event: Event, *, with_landing: bool = False) -> Phrase:
    """Describe a move by its cards, source and target, such as `8♥ 7♥ · 3 → 6`."""
    assert event.route
    source, target, under = event.route
    # Translators: {source} and {target} read like "3", "cell A" or "waste".
    return Phrase(
        "{cards} · {source} → {target}",
        cards=name_cards(event.cards),
        source=source.short_name,
        target=name_landing(target, under) if with_landing else target.short_name,
    )


def name_step(step: Event) -> Phrase:
    """Name a move, deal or draw without a past tense, as a hint or a list of moves shows it."""
    match step.deed:
        case Deed.STEP_DEAL:
            return Phrase("Deal")
        case Deed.STEP_TURN_WASTE:
            return Phrase("Turn the waste over")
        case Deed.STEP_DRAWS if step.n == 1:
            return Phrase("Draw")
        case Deed.STEP_DRAWS:
            return PluralPhrase("Draw {n} time", "Draw {n} times", step.n)
    return name_route(step, with_landing=True)


def tell(event: Event) -> Words:
    """Return the sentence that describes an event.

    Parts of it are translated at once, so call this only when the event is about to be shown.
    """
    deed, n, cards, _, steps = event
    match deed:
        case Deed.MOVED:
            return f"{name_step(event)}."
        case Deed.MOVED_STACK:
            move = name_step(event)
            return PluralPhrase("{move}, in {n} move.", "{move}, in {n} moves.", n, move=move)
        case Deed.DEALT:
            return Phrase("Dealt a card to each column.")
        case Deed.DREW:
            return _drew(n, cards)
        case Deed.DREW_AND_MOVED if n == 1:
            return Phrase("Drew once, then {move}.", move=name_step(event))
        case Deed.DREW_AND_MOVED:
            return PluralPhrase(
                "Drew {n} time, then {move}.",
                "Drew {n} times, then {move}.",
                n,
                move=name_step(event),
            )
        case Deed.TURNED_OVER:
            return Phrase("Turned over {cards}.", cards=_each(cards))
        case Deed.WENT_HOME:
            return _went_home(cards)
        case Deed.BUILT:
            # Translators: A build of Spider is complete. {suits} is one or more signs, such as ♠.
            return Phrase("Built {suits}!", suits=" ".join(king.suit.symbol for king in cards))
        case Deed.TIDIED:
            return PluralPhrase("Tidied, in {n} move.", "Tidied, in {n} moves.", n)
        case Deed.RESCUED:
            lines = [f"{place}. {name_step(step)}" for place, step in enumerate(steps, 1)]
            return "\n".join([str(Phrase("Rescue played:")), *lines])
        case Deed.OPENED:
            return Phrase("Play on from here. Undo steps back through the moves that led to it.")
        case Deed.FINISHED if n == 1:
            return Phrase("Played the last move.")
        case Deed.FINISHED:
            return PluralPhrase("Played the last {n} move.", "Played the last {n} moves.", n)
        case Deed.RESTARTED:
            return Phrase("Restarted. Undo takes the restart back.")
        case Deed.RETURNED:
            return Phrase("Returned to where you were.")
    return _took_back(event)


def _took_back(event: Event) -> Phrase:
    n = event.n
    match event.deed:
        case Deed.UNDID_MOVE:
            # Translators: {move}, here and in the messages nearby, reads like "8♥ 7♥ · 3 → 6".
            return Phrase("Took back {move}.", move=name_route(event))
        case Deed.UNDID_MOVES:
            return PluralPhrase("Took back {n} move.", "Took back {n} moves.", n)
        case Deed.UNDID_DEAL:
            # Translators: The deal is a new row of cards in Spider, not a whole game.
            return Phrase("Took back the deal.")
        case Deed.UNDID_DRAWS if n == 1:
            return Phrase("Took back the draw.")
        case Deed.UNDID_DRAWS:
            return PluralPhrase("Took back {n} draw.", "Took back {n} draws.", n)
        case Deed.UNDID_DRAWS_AND_MOVE if n == 1:
            return Phrase("Took back the draw and {move}.", move=name_route(event))
        case Deed.UNDID_DRAWS_AND_MOVE:
            return PluralPhrase(
                "Took back {n} draw and {move}.",
                "Took back {n} draws and {move}.",
                n,
                move=name_route(event),
            )
        case Deed.UNDID_TIDY:
            return PluralPhrase("Took back {n} move of Tidy.", "Took back {n} moves of Tidy.", n)
        case Deed.UNDID_RESCUE:
            return PluralPhrase(
                "Took back {n} move of Rescue.", "Took back {n} moves of Rescue.", n
            )
        case Deed.UNDID_RESTART:
            return Phrase("Took back the restart.")
        case Deed.UNDID_TURNS:
            # Translators: A turn is all that one press played, which may be several moves.
            return PluralPhrase("Took back {n} turn.", "Took back {n} turns.", n)
    raise ValueError(f"{event.deed} has no sentence.")


def _drew(draws: int, top: Cards) -> Phrase:
    if draws == 1:
        return Phrase("Drew {card}.", card=top[0]) if top else Phrase("Turned the waste over.")
    if not top:
        return PluralPhrase("Drew {n} time.", "Drew {n} times.", draws)
    # Translators: {card} is the card that the last draw turned up.
    return PluralPhrase(
        "Drew {n} time, to {card}.", "Drew {n} times, to {card}.", draws, card=top[0]
    )


def _went_home(cards: Cards) -> Phrase:
    if len(cards) > MOST_NAMED:
        return PluralPhrase(
            "{n} card went to the foundations.", "{n} cards went to the foundations.", len(cards)
        )
    if len(cards) == 1:
        return Phrase("{card} went to the foundations.", card=cards[0])
    return Phrase("{cards} went to the foundations.", cards=_each(cards))


def _each(cards: Cards) -> str:
    return " ".join(map(str, cards))
