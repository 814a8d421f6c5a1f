"""A fast, weak Spider player, whose games supply the tables for puzzles.

It tries a few moves at random, and takes them back unless they improve the table.
"""

import numpy as np

from engine.cards import KING
from engine.solve.compiled import kernel, subroutine
from engine.solve.puzzles.board import (
    CARDS,
    LANE,
    MOST_MOVES,
    WIDTH,
    Record,
    carry,
    end_run,
    is_empty,
    length_of,
    list_moves,
    lowest,
    put,
    stir,
    unpack,
)

FACE_DOWN = 44
DEAL = 0
"""The entry for a deal in a game's move log. No move of cards is encoded as 0."""
USED = -1
MOST_LOGGED = 1024
LONGEST_TRY = 6
RUN_COST, BREAK_COST, DOWN_COST, EMPTY_WORTH = 2, 2, 3, 5
FAVOURITE_WORTH = 6
EARLY_SPREAD = 14

MOST_FACE_UP = 16
"""The most face-up cards in one column of a puzzle.

More would make the picture taller, and so its cards smaller on a phone.
"""
MOST_EMPTY = 1
"""The most empty columns in a puzzle. With more, a long answer only shuffles cards to and fro."""

GAME = np.dtype(
    [
        ("deck", np.int64, CARDS),  # Dealt in rows of ten, the face-down cards first.
        ("dealt", np.int64),
        ("dice", np.int64),
        ("patience", np.int64),  # How many tries in a row may fail before the player deals.
        ("favourite", np.int64),  # The cards of the suit that the player aims to build, or 0.
        ("logged", np.int64),
        ("log", np.int16, MOST_LOGGED),
        ("moves", np.int64, MOST_MOVES),
    ],
    align=True,
)


@kernel
def play_on(game: Record, board: Record, spare: Record, most_moves: int) -> bool:
    """Play on to the next table that suits a puzzle and has at most `most_moves` legal moves.

    Returns False if the game ends first. If nothing has been dealt yet, it first shuffles and
    deals.
    """
    if not game.dealt:
        _begin(game, board)
    while game.logged + 2 * WIDTH < MOST_LOGGED:
        if not _improve(game, board, spare):
            if game.dealt == CARDS or not _fill_empty_columns(game, board):
                break
            _deal(game, board)
        if _suits_a_puzzle(board) and 0 < list_moves(board, game.moves) <= most_moves:
            return True
    return False


@kernel
def exchange(game: Record, board: Record, slot: int, place: int) -> bool:
    """Swap a column's end card with the deck's card at index `place`, and return whether it did.

    The end card must be unused by any move, and the other card unseen. The same moves would then
    have led to the new table, from a shuffle that differs only by those two cards.
    """
    is_unseen = place >= game.dealt or place // WIDTH < board.down[place % WIDTH]
    if board.fresh[slot] == USED or not is_unseen:
        return False
    old, new = game.deck[board.fresh[slot]], game.deck[place]
    board.runs[slot, board.count[slot]] -= old
    board.count[slot] -= not end_run(board, slot)
    # On a run of twelve, the new card might have completed a build and so changed the game.
    if old == new or length_of(end_run(board, slot)) == KING - 1:
        put(board, slot, old)
        return False
    put(board, slot, new)
    game.deck[board.fresh[slot]], game.deck[place] = new, old
    return True


@subroutine
def _begin(game: Record, board: Record) -> None:
    for last in range(1, CARDS):
        other = _roll(game, last + 1)
        game.deck[last], game.deck[other] = game.deck[other], game.deck[last]
    # This player makes a build in only one four-suit game in a hundred. So for build puzzles the
    # deck is stacked: thirteen cards of the favourite suit come early, the higher ones first.
    wanted = game.favourite
    while wanted:
        place = _roll(game, CARDS)
        card = game.deck[place]
        if card & wanted:
            wanted -= card
            early = FACE_DOWN + 2 * (KING - lowest(card) % LANE) + _roll(game, EARLY_SPREAD)
            game.deck[place], game.deck[early] = game.deck[early], card
    for slot in range(WIDTH):
        board.down[slot] = (FACE_DOWN - 1 - slot) // WIDTH + 1
        board.count[slot], board.runs[slot, 1] = 1, game.deck[FACE_DOWN + slot]
        board.fresh[slot] = FACE_DOWN + slot
    game.dealt, game.logged = FACE_DOWN + WIDTH, 0


@subroutine
def _improve(game: Record, board: Record, before: Record) -> bool:
    _copy(board, before)
    cost, logged = _cost(game, board), game.logged
    for _ in range(game.patience):
        for _ in range(LONGEST_TRY):
            count = list_moves(board, game.moves)
            if not count:
                break
            _play(game, board, _choose(game, board, count))
            if _cost(game, board) < cost:
                return True
        _copy(before, board)
        game.logged = logged
    return False


@subroutine
def _roll(game: Record, sides: int) -> int:
    game.dice += 1
    return (stir(game.dice) & 0xFFFFFFFF) * sides >> 32


@subroutine
def _choose(game: Record, board: Record, count: int) -> int:
    """Return a random one of the `count` listed moves, preferring those that do not split a run."""
    move = 0
    for _ in range(4):
        move = game.moves[_roll(game, count)]
        source, _, size = unpack(move)
        if size == length_of(end_run(board, source)):
            break
    return move


@subroutine
def _play(game: Record, board: Record, move: int) -> None:
    carry(board, move)
    source, target, _ = unpack(move)
    board.fresh[source] = board.fresh[target] = USED
    game.log[game.logged] = move
    game.logged += 1
    _turn_over(game, board)


@subroutine
def _turn_over(game: Record, board: Record) -> None:
    for slot in range(WIDTH):
        if board.down[slot] and not board.count[slot]:
            board.down[slot] -= 1
            board.count[slot] = 1
            board.fresh[slot] = board.down[slot] * WIDTH + slot
            board.runs[slot, 1] = game.deck[board.fresh[slot]]


@subroutine
def _fill_empty_columns(game: Record, board: Record) -> bool:
    for slot in range(WIDTH):
        if is_empty(board, slot):
            count = list_moves(board, game.moves)
            # Moves into an empty column are listed last.
            if not count or unpack(game.moves[count - 1])[1] != slot:
                return False
            _play(game, board, game.moves[count - 1])
    return True


@subroutine
def _deal(game: Record, board: Record) -> None:
    for slot in range(WIDTH):
        built = put(board, slot, game.deck[game.dealt + slot])
        board.fresh[slot] = USED if built else game.dealt + slot
    game.dealt += WIDTH
    game.log[game.logged] = DEAL
    game.logged += 1
    _turn_over(game, board)


@subroutine
def _cost(game: Record, board: Record) -> int:
    cost = 0
    for slot in range(WIDTH):
        cost += DOWN_COST * board.down[slot] - EMPTY_WORTH * is_empty(board, slot)
        under = 0
        for depth in range(1, board.count[slot] + 1):
            run = board.runs[slot, depth]
            in_order = not under or (lowest(under) - lowest(run) - length_of(run)) % LANE == 0
            cost += RUN_COST + BREAK_COST * (not in_order)
            cost -= FAVOURITE_WORTH * (length_of(run) - 1) * (run & game.favourite != 0)
            under = run
    return cost


@subroutine
def _copy(board: Record, to: Record) -> None:
    for slot in range(WIDTH):
        to.count[slot], to.down[slot] = board.count[slot], board.down[slot]
        to.fresh[slot] = board.fresh[slot]
        for depth in range(1, board.count[slot] + 1):
            to.runs[slot, depth] = board.runs[slot, depth]


@subroutine
def _suits_a_puzzle(board: Record) -> bool:
    """Whether a table suits a puzzle: no column is too long, and few are empty."""
    empty = 0
    for slot in range(WIDTH):
        empty += is_empty(board, slot)
        cards = 0
        for depth in range(1, board.count[slot] + 1):
            cards += length_of(board.runs[slot, depth])
        if cards > MOST_FACE_UP:
            return False
    return empty <= MOST_EMPTY
