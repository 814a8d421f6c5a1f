"""The cost of reviewing and replaying four-suit games, from their moves to the finished file."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from bot.model.saved_game import Deal, SavedGame, Seat
from bot.model.settings import Settings
from bot.render import picture
from bot.screens.replay import animate
from bot.screens.review import verdict
from bot.screens.screen import Study
from bot.usecases.review import Review, judge
from engine import game as games
from engine.advice import Advice
from engine.controls.taps import choices
from engine.explain.line_of_play import line_of_play
from engine.games.catalog import VARIANTS, Options
from engine.piles import DEAL, Move, Moves
from engine.rules import wins
from engine.shuffle import shuffle
from engine.solve.answer import Budget
from engine.solve.solver import solve, warm_up
from engine.turns import Act, Turn

VARIANT = VARIANTS["spider-4"]
RULES = VARIANT.rules()
GAMES = 20
MOVES = 200


def _finished(number: int, moves: Moves) -> SavedGame:
    deal = Deal(VARIANT, Options(), shuffle(RULES.deck, number), number)
    game = games.deal(RULES, deal.cards, 0).after(Turn(Act.RESCUE, 0, moves))
    game = game if game.outcome else game.after(Turn(Act.RESIGN, 0))
    return SavedGame(1, Seat(1, None), deal, False, Settings(), game, Advice())


def _astray(number: int, solution: Moves, length: int) -> Moves:
    """Part of a solution, and then random taps, with the deals spread among them."""
    chance, position = random.Random(number), VARIANT.deal(number)
    good = chance.randrange(len(solution) // 2)
    moves: list[Move] = []
    while len(moves) < length:
        table = position.table
        taps = [tap.move for tap in choices(RULES, table).taps.values()]
        can_deal = table.stock and not table.empty_columns()
        if len(moves) < good:
            move = solution[len(moves)]
        elif can_deal and (not taps or chance.random() < 6 / length):
            move = DEAL
        elif taps:
            move = chance.choice(taps)
        else:
            break
        position = RULES.play(position, move)
        moves.append(move)
    return tuple(moves)


def _games(length: int | None) -> Iterator[tuple[SavedGame, Moves]]:
    """Resigned games of exactly this length, or with None, won ones."""
    for number in count(1):
        if solution := solve(RULES, VARIANT.deal(number), Budget(200)).moves:
            moves = _astray(number, solution, length) if length else solution
            if length in (None, len(moves)):
                yield _finished(number, moves), moves


def _measure(name: str, length: int | None, how_many: int) -> None:
    reviews, replays, sizes = [], [], []
    verdicts: Counter[str] = Counter()
    for saved, moves in islice(_games(length), how_many):
        start = time.thread_time()
        played = line_of_play([Turn(Act.MOVE, 0, (move,)) for move in moves])
        review = Review(saved, played, judge(saved, moves))
        next(each for each in verdict(review).blocks if isinstance(each, Study)).still()
        middle = time.thread_time()
        sizes.append(len(animate(saved, moves).data) / 2**20)
        reviews.append(middle - start)
        replays.append(time.thread_time() - middle)
        line = review.line
        if line and not wins(RULES, saved.game.start, review.opening(len(line))):
            raise AssertionError(f"The line offered for deal {saved.deal.number} does not win.")
        verdicts["proved"] += review.survey.lost_at is not None
        verdicts["winnable"] += review.survey.last_won == len(moves)
    print(
        f"{name}, {how_many} games: review {statistics.median(reviews):.2f} s "
        f"(slowest {max(reviews):.2f}), losing move proved in {verdicts['proved']}, "
        f"winnable to the end {verdicts['winnable']}; "
        f"replay {statistics.median(replays):.2f} s (slowest {max(replays):.2f}), "
        f"largest {max(sizes):.1f} MiB"
    )


def main() -> None:
    warm_up()
    picture.warm_up()
    _measure(f"Resigned after {MOVES} moves", MOVES, GAMES)
    _measure("Won", None, GAMES)
    _measure(f"Resigned after {10 * MOVES:,} moves", 10 * MOVES, 3)


if __name__ == "__main__":
    main()
