"""Reviews Spider games of fair and weak play: how long that takes, and whether it is right.

A mistake is *confirmed* if the better line wins more often than the moves played, when both are
played out over the same shuffles of the hidden cards. The compiled, narrow Hint plays them out.
"""

import argparse
import random
import time
from collections.abc import Iterator
from itertools import islice
from statistics import mean, median

from benchmarks.spider_player import SelfPlayer
from engine.catalog import VARIANTS
from engine.choices import Mistake
from engine.game import Game, deal
from engine.piles import DEAL, Moves
from engine.position import Position
from engine.rules import play_all
from engine.shuffle import shuffle
from engine.solve.chance import review_choices
from engine.solve.spider import plan
from engine.solve.spider.hint.forecast import MANNERS
from engine.solve.spider.hint.network import network_for
from engine.solve.spider.translate import every_card
from engine.solve.spider.tuned import HINT
from engine.solve.spider.warm_up import warm_up
from engine.spider import Spider
from engine.turns import Act, Turn

CARELESSNESS = {"fair": 0.4, "weak": 0.9}
"""How often a player taps without thinking, where they could have followed Hint."""
LONGEST_GAME = 400
LONG_GAME = range(150, 251)


def tapped(rules: Spider, position: Position, rng: random.Random) -> Moves:
    """Any move that gains something, or else the deal."""
    table = position.table
    moves = [move for move in rules.moves(table) if not rules.preference(table, move).sideways]
    if moves:
        return (rng.choice(moves),)
    return (DEAL,) if table.stock and not table.empty_columns() else ()


def played(rules: Spider, number: int, carelessness: float) -> tuple[Game, list[Turn]]:
    rng, game, turns = random.Random(number), deal(rules, shuffle(rules.deck, number), 0), []
    while not game.outcome and game.tally.moves < LONGEST_GAME:
        moves = tapped(rules, game.position, rng) if rng.random() < carelessness else ()
        if not (moves := moves or plan(rules, game.table)):
            break
        turns.append(Turn(Act.MOVE, 0, moves))
        game = game.after(turns[-1])
    return game, turns


def shuffles(position: Position, rng: random.Random) -> Iterator[Position]:
    hidden = [*position.stock, *(card for pile in position.buried for card in pile)]
    while True:
        cards = iter(rng.sample(hidden, len(hidden)))
        buried = tuple(tuple(islice(cards, len(pile))) for pile in position.buried)
        yield position._replace(buried=buried, stock=tuple(cards))


def gain(rules: Spider, game: Game, moves: Moves, mistake: Mistake, times: int) -> float:
    """How much more often the better line wins."""
    (start, end, *_), better = mistake
    player = SelfPlayer(HINT[rules.suits], network_for(rules.suits), MANNERS[rules.suits])

    def wins(position: Position, line: Moves) -> bool:
        return player.play(every_card(rules, play_all(rules, position, line))).won

    position = play_all(rules, game.start, moves[:start])
    tries = islice(shuffles(position, random.Random(0)), times)
    return mean(wins(each, better) - wins(each, moves[start:end]) for each in tries)


def measure(rules: Spider, style: str, numbers: range, times: int) -> None:
    seconds, accuracies, costs, gains = [], [], [], []
    for number in numbers:
        game, turns = played(rules, number, CARELESSNESS[style])
        moves = tuple(move for turn in turns for move in turn.moves)
        began = time.process_time()
        review = review_choices(game, turns)
        seconds += [time.process_time() - began] * (len(moves) in LONG_GAME)
        accuracies += [review.accuracy] if review.accuracy is not None else []
        costs += [each.choice.cost for each in review.mistakes]
        gains += [gain(rules, game, moves, each, times) for each in review.mistakes]
    print(f"{VARIANTS[f'spider-{rules.suits}'].label}, {style}: accuracy {mean(accuracies):.0%}")
    if gains:
        print(
            f"  {sum(each > 0 for each in gains)} of {len(gains)} mistakes confirmed; said to cost "
            f"{100 * mean(costs):.1f} on average, and cost {100 * mean(gains):.1f}"
        )
    if seconds:
        print(
            f"  {len(seconds)} reviews of 150 to 250 moves: median {median(seconds):.2f} s, "
            f"slowest {max(seconds):.2f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=[1, 2, 4], default=[2, 4])
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--games", type=int, default=2, help="of each kind")
    parser.add_argument("--shuffles", type=int, default=200, help="for each mistake")
    args = parser.parse_args()
    warm_up()
    for suits in args.suits:
        for style in CARELESSNESS:
            measure(Spider(suits), style, range(args.first, args.first + args.games), args.shuffles)


if __name__ == "__main__":
    main()
