"""Measure how long a review of a Spider game takes, and whether the mistakes it finds are real.

A mistake is *confirmed* if the review's better line wins more often than the move played, when both
are played out over the same shuffles of the hidden cards. After the move played, the real Hint
continues up to the next new card. The quick player of `training.self_play` plays the rest of both.
The run fails if a review calls Hint's own move a mistake.
"""

import argparse
import random
import sys
import time
from collections.abc import Iterator
from itertools import islice
from statistics import mean, median

from engine.explain.choices import Mistake
from engine.game import Game, deal
from engine.games.catalog import VARIANTS
from engine.games.spider import Spider
from engine.piles import DEAL, Moves
from engine.position import Position
from engine.rules import play_all
from engine.shuffle import shuffle
from engine.solve.chance import review_choices
from engine.solve.spider import plan
from engine.solve.spider.hint.forecast import PENALTIES
from engine.solve.spider.hint.network import networks_for
from engine.solve.spider.translate import every_card
from engine.solve.spider.tuned import HINT
from engine.solve.spider.warm_up import warm_up
from engine.turns import Act, Turn
from training.self_play import SelfPlayer

CARELESSNESS = {"fair": 0.4, "random": 1}
"""For each style of player, the probability of making a random move instead of following Hint."""
LONGEST_GAME = 400


def random_move(rules: Spider, position: Position, rng: random.Random) -> Moves:
    """Return a random move that is not sideways, or else the deal, or else no move."""
    table = position.table
    moves = [move for move in rules.moves(table) if not rules.preference(table, move).sideways]
    if moves:
        return (rng.choice(moves),)
    return (DEAL,) if table.stock and not table.empty_columns() else ()


def played(rules: Spider, number: int, carelessness: float) -> tuple[Game, list[Turn]]:
    """Play a numbered deal with a mix of Hint's plans and random moves."""
    rng, game, turns = random.Random(number), deal(rules, shuffle(rules.deck, number), 0), []
    while not game.outcome and game.tally.moves < LONGEST_GAME:
        moves = random_move(rules, game.position, rng) if rng.random() < carelessness else ()
        if not (moves := moves or plan(rules, game.table)):
            break
        for move in moves:
            turns.append(Turn(Act.MOVE, 0, (move,)))
            game = game.after(turns[-1])
    return game, turns


def shuffles(position: Position, rng: random.Random) -> Iterator[Position]:
    """Yield endless copies of the position, each with its hidden cards shuffled."""
    hidden = [*position.stock, *(card for pile in position.buried for card in pile)]
    while True:
        cards = iter(rng.sample(hidden, len(hidden)))
        buried = tuple(tuple(islice(cards, len(pile))) for pile in position.buried)
        yield position._replace(buried=buried, stock=tuple(cards))


def gain(rules: Spider, game: Game, moves: Moves, mistake: Mistake, times: int) -> float:
    """Return the better line's win rate minus the played move's, over `times` shuffles."""
    player = SelfPlayer(HINT[rules.suits], networks_for(rules.suits), PENALTIES[rules.suits])

    def wins(position: Position, line: Moves) -> bool:
        return player.play(every_card(rules, play_all(rules, position, line))).won

    position, move = play_all(rules, game.start, moves[: mistake.at]), moves[mistake.at]
    after = rules.play(position, move).table
    worse: Moves = (move,)
    if move != DEAL and after.face_down() == position.table.face_down():
        worse += plan(rules, after)
    tries = islice(shuffles(position, random.Random(0)), times)
    return mean(wins(each, mistake.better) - wins(each, worse) for each in tries)


def measure(rules: Spider, style: str, numbers: range, times: int) -> int:
    """Print the figures for one style of player. Return how many mistakes were Hint's own moves."""
    seconds, accuracies, costs, gains, lengths, blamed = [], [], [], [], [], 0
    for number in numbers:
        game, turns = played(rules, number, CARELESSNESS[style])
        moves = tuple(move for turn in turns for move in turn.moves)
        began = time.process_time()
        review = review_choices(game, turns)
        seconds.append(time.process_time() - began)
        if review.accuracy is not None:
            accuracies.append(review.accuracy)
        for mistake in review.mistakes:
            hints = plan(rules, play_all(rules, game.start, moves[: mistake.at]).table)
            blamed += hints[0] == moves[mistake.at]
            lengths.append((len(mistake.better), len(hints)))
            costs.append(mistake.with_better - mistake.after)
            gains.append(gain(rules, game, moves, mistake, times))
    print(
        f"{VARIANTS[f'spider-{rules.suits}'].label}, {style}: accuracy {mean(accuracies):.0%}; "
        f"a review takes {median(seconds):.2f} s, the slowest {max(seconds):.2f} s"
    )
    if gains:
        better, hints_own = map(mean, zip(*lengths, strict=True))
        print(
            f"  {blamed} of {len(gains)} mistakes were Hint's own move\n"
            f"  {sum(each > 0 for each in gains)} confirmed; said to cost "
            f"{100 * mean(costs):.1f} on average, and cost {100 * mean(gains):.1f}\n"
            f"  a better line has {better:.1f} moves, where Hint's has {hints_own:.1f}"
        )
    return blamed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suits", type=int, nargs="+", choices=[1, 2, 4], default=[2, 4])
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--games", type=int, default=2, help="for each style of player")
    parser.add_argument("--shuffles", type=int, default=200, help="for each mistake")
    args = parser.parse_args()
    warm_up()
    numbers = range(args.first, args.first + args.games)
    blamed = sum(
        measure(Spider(suits), style, numbers, args.shuffles)
        for suits in args.suits
        for style in CARELESSNESS
    )
    if blamed:
        sys.exit("A review blamed a move that Hint would have made.")


if __name__ == "__main__":
    main()
