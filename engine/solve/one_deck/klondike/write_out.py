"""Turning a search's line of cards into moves between piles, with the draws that it needs."""

from engine.cards import KING, Cards
from engine.games.klondike import COLUMNS, Klondike
from engine.piles import DRAW, HOME, WASTE, Move, Moves, column, foundation
from engine.position import Position
from engine.solve.one_deck.card_bits import NUMBERS, SUITS, rank_of, stacks_on, suit_of
from engine.solve.one_deck.klondike.best_first import FROM_HOME, KINDS, TO_HOME
from engine.solve.one_deck.klondike.state import auto_moved, cards_home, foundation_tops, next_home

_COLUMNS = tuple(map(column, range(COLUMNS)))


class _SpoiltByAutoMove(Exception):
    """Raised when a line cannot be played, because auto-move has taken a card that it needs."""


class _UnknownCardShown(Exception):
    """Raised to end a line when it turns over a face-down card that is not known."""


def write_out(rules: Klondike, position: Position, line: list[int], *, auto_move: bool) -> Moves:
    """Convert a search's line into the engine's moves, adding the draws that it needs.

    The result ends at the first move that shows an unknown card. It is empty if auto-move makes the
    line unplayable.
    """
    layout = _Layout(rules, position, auto_move)
    try:
        layout.play_safe_moves()
        for move in line:
            layout.play(*divmod(move, KINDS))
    except _SpoiltByAutoMove:
        return ()
    except _UnknownCardShown:
        pass
    return tuple(layout.moves)


class _Layout:
    """A mutable Klondike position that plays a search's line and records the moves.

    It is many times quicker than the engine's rules, which check the result afterwards.
    """

    def __init__(self, rules: Klondike, position: Position, auto_move: bool) -> None:
        table, buried, stock = position
        self.draw, self.auto_move = rules.draw, auto_move
        self.down = [down for down, _ in table.columns]
        self.buried = [_numbers(cards) for cards in buried]
        self.columns = [_numbers(up) for _, up in table.columns]
        self.waste, self.stock = _numbers(table.waste), _numbers(stock)
        self.moves: list[Move] = []
        self._set_home(cards_home(table.foundations))
        self.home_by_line = self.home
        """The set of cards that would be on the foundations without auto-move."""

    def play(self, card: int, kind: int) -> None:
        if kind in (TO_HOME, FROM_HOME):
            self.home_by_line ^= 1 << card
        if kind == FROM_HOME:
            self._take_back(card)
            return
        while card in self.stock or card in self.waste[:-1]:
            self._draw()
        if kind == TO_HOME and not self.home >> card & 1:
            self._uncover(card)
        if not self.home >> card & 1:
            self._carry(card, None if kind == TO_HOME else self._place_for(card))
            self.play_safe_moves()

    def play_safe_moves(self, held: int | None = None) -> None:
        piles = [*self.columns, self.waste] if self.draw == 1 else self.columns
        while self.auto_move:
            for pile in piles:
                if pile and self.safe >> pile[-1] & 1 and pile[-1] != held:
                    self._carry(pile[-1], None)
                    break
            else:
                return

    def _draw(self) -> None:
        if self.stock:
            self.waste += self.stock[: self.draw]
            del self.stock[: self.draw]
        else:
            self.waste, self.stock = [], self.waste
        self.moves.append(DRAW)
        self.play_safe_moves()

    def _take_back(self, card: int) -> None:
        if not self.home >> card & 1 or self.home >> ((card + 4) ^ 2) & 1:
            raise _SpoiltByAutoMove
        self._bring_back_a_place_for(card)
        target = self._place_for(card)
        self.columns[target].append(card)
        self._set_home(self.home ^ 1 << card)
        self.moves.append(Move(foundation(SUITS[suit_of(card)]), _COLUMNS[target]))
        self.play_safe_moves(held=card)

    def _bring_back_a_place_for(self, card: int) -> None:
        """Make a place for `card`, if auto-move has sent the card that it needs to a foundation.

        That card is moved back to a column, where auto-move leaves it for one turn.
        """
        if any(cards and stacks_on(card, cards[-1]) for cards in self.columns):
            return
        early = foundation_tops(self.home) & ~self.home_by_line
        for place in (card + 4, (card + 4) ^ 1):
            if early >> place & 1:
                self._take_back(place)
                return

    def _uncover(self, card: int) -> None:
        """Uncover a card by moving the run on it to the other card of its rank and colour."""
        if not next_home(self.home) >> card & 1:
            raise _SpoiltByAutoMove
        for cards in self.columns:
            if card in cards[:-1]:
                run_head = cards[cards.index(card) + 1]
                self._carry(run_head, self._place_for(run_head))
                self.play_safe_moves()
                return

    def _place_for(self, card: int) -> int:
        for slot, cards in enumerate(self.columns):
            if stacks_on(card, cards[-1]) if cards else rank_of(card) == KING:
                return slot
        raise _SpoiltByAutoMove

    def _carry(self, card: int, target: int | None) -> None:
        """Move a card and those on it to column `target`, or to its foundation if that is None."""
        slot = next((slot for slot, cards in enumerate(self.columns) if card in cards), None)
        source, cards = (
            (WASTE, self.waste) if slot is None else (_COLUMNS[slot], self.columns[slot])
        )
        run = cards[cards.index(card) :]
        del cards[-len(run) :]
        if target is None:
            self._set_home(self.home | 1 << card)
        else:
            self.columns[target] += run
        self.moves.append(Move(source, HOME if target is None else _COLUMNS[target], len(run)))
        if slot is not None and not cards and self.down[slot]:
            if not self.buried[slot]:
                raise _UnknownCardShown
            self.down[slot] -= 1
            cards.append(self.buried[slot].pop())

    def _set_home(self, home: int) -> None:
        self.home, self.safe = home, next_home(home) & auto_moved(home)


def _numbers(cards: Cards) -> list[int]:
    return [NUMBERS[card] for card in cards]
