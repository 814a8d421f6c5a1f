"""What Klondike and FreeCell share: alternating colours, and four foundations."""

from collections.abc import Iterator

from engine.cards import ACE, BLACK, KING, RED, Card, Cards, rank_name
from engine.games.stuck import shows_a_new_card
from engine.language import Phrase
from engine.piles import HOME, Area, IllegalMove, Move, Moves, Pile, column
from engine.rules import Preference
from engine.table import Table

SAFE_FOUNDATION, COLUMN, FOUNDATION, EMPTY_COLUMN, CELL = range(5)

_NEEDS_BLACK = Phrase(
    "{card} cannot go onto {under}: columns build down in alternating colours, "
    "so it needs a black {rank}."
)
_NEEDS_RED = Phrase(
    "{card} cannot go onto {under}: columns build down in alternating colours, "
    "so it needs a red {rank}."
)


def stacks_on(card: Card, under: Card) -> bool:
    return under.rank == card.rank + 1 and (under.suit in RED) != (card.suit in RED)


def goes_home(table: Table, card: Card) -> bool:
    return table.foundations[card.suit] == card.rank - 1


def is_safe(table: Table, card: Card) -> bool:
    """Whether a card can go to its foundation without being needed to hold another card."""
    others = BLACK if card.suit in RED else RED
    return card.rank <= 2 or all(table.foundations[suit] >= card.rank - 1 for suit in others)


class OneDeck:
    """The methods of `Rules` that Klondike and FreeCell share."""

    def stack_moves(self, table: Table) -> list[Move]:
        return []

    def foresee(self, table: Table, move: Move) -> Table:
        return table.carry(move)

    def run_length(self, cards: Cards) -> int:
        for length in range(1, len(cards)):
            if not stacks_on(cards[-length], cards[-length - 1]):
                return length
        return len(cards)

    def preference(self, table: Table, move: Move) -> Preference:
        cards = table.cards(move.source)
        head, left = cards[-move.size], cards[: -move.size]
        if move.target == HOME:
            return Preference(False, SAFE_FOUNDATION if is_safe(table, head) else FOUNDATION)
        if move.target.area is Area.CELL:
            return Preference(move.source.area is Area.CELL, CELL)
        place = COLUMN if table.cards(move.target) else EMPTY_COLUMN
        if move.source.area is not Area.COLUMN:
            return Preference(move.source.area is Area.FOUNDATION, place)
        if left:
            # Uncovering a card that can go to a foundation gains nothing if the move covers another
            # such card.
            covers = any(goes_home(table, card) for card in table.cards(move.target)[-1:])
            frees = goes_home(table, left[-1]) and not covers
            sideways = stacks_on(head, left[-1]) and not frees
        else:
            sideways = place == EMPTY_COLUMN and not table.uncovers(move)
        return Preference(sideways, place, -move.size)

    def safe_moves(self, table: Table) -> list[Move]:
        return [move for move in moves_home(table) if is_safe(table, table.lifted(move)[0])]

    def is_won(self, table: Table) -> bool:
        return min(table.foundations) == KING

    def play_out(self, table: Table) -> Moves | None:
        moves = []
        while ready := list(moves_home(table)):
            _, move = min((table.lifted(move), move) for move in ready)
            moves.append(move)
            table = table.carry(move)
        return tuple(moves) if self.is_won(table) else None

    def score(self, table: Table) -> int | None:
        return None


def moves_home(table: Table) -> Iterator[Move]:
    """Yield every legal move to a foundation."""
    for pile in table.piles():
        if pile.area is not Area.FOUNDATION:
            cards = table.cards(pile)
            if cards and goes_home(table, cards[-1]):
                yield Move(pile, HOME)


def moves_onto_cards(table: Table, source: Pile, run: Cards) -> Iterator[Move]:
    """Yield the moves that put `run`, or its last few cards, onto a column that is not empty."""
    for slot, (_, up) in enumerate(table.columns):
        if up and run:
            size = up[-1].rank - run[-1].rank
            if 0 < size <= len(run) and stacks_on(run[-size], up[-1]):
                yield Move(source, column(slot), size)


def has_progressed(start: Table, after: Table) -> bool:
    return sum(after.foundations) > sum(start.foundations) or shows_a_new_card(after)


def check_landing(rules: OneDeck, table: Table, run: Cards, target: Pile) -> None:
    """Raise `IllegalMove` if the cards are not a run, or do not fit on the target pile."""
    if rules.run_length(run) < len(run):
        raise IllegalMove(
            Phrase("Cards move together only as a descending run of alternating colours.")
        )
    head = run[0]
    if target == HOME and not goes_home(table, head):
        wanted = Card(min(table.foundations[head.suit] + ACE, KING), head.suit)
        raise IllegalMove(
            Phrase(
                "A foundation builds up in suit: it needs {wanted}, not {card}.",
                wanted=wanted,
                card=head,
            )
        )
    under = table.cards(target) if target.area is Area.COLUMN else ()
    if under and not stacks_on(head, under[-1]):
        if head.rank == KING:
            raise IllegalMove(Phrase("A king goes only into an empty column."))
        rule = _NEEDS_BLACK if head.suit.is_red else _NEEDS_RED
        raise IllegalMove(rule.fill(card=head, under=under[-1], rank=rank_name(head.rank + 1)))
