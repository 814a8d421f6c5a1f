"""The one door to the searches: it picks the game's own, and trusts none of them."""

from engine.catalog import VARIANTS
from engine.freecell import FreeCell
from engine.klondike import Klondike
from engine.piles import Moves
from engine.position import Position
from engine.rules import Rules, wins
from engine.solve import freecell, klondike, spider
from engine.solve.answer import Answer, Budget, Result
from engine.spider import Spider
from engine.table import Table


def solve(rules: Rules, position: Position, budget: Budget) -> Answer:
    """Look for a win. A solution has been replayed under `rules` before it is returned."""
    answer = search(rules, position, budget)
    if answer.result is Result.WON and not wins(rules, position, answer.moves):
        raise AssertionError("The search found a line that does not win under the rules.")
    return answer


def search(rules: Rules, position: Position, budget: Budget) -> Answer:
    """`solve` without the replay, for measuring the search alone."""
    if rules.is_won(position.table):
        return Answer(Result.WON)
    match rules:
        case Spider():
            return spider.search(rules, position, budget)
        case Klondike():
            return klondike.search(rules, position, budget)
        case FreeCell():
            return freecell.search(rules, position, budget)
    raise TypeError(f"No search for {rules!r}")


def plan(rules: Rules, table: Table) -> Moves:
    """Good moves from what the player can see, up to the first that shows a new card.

    Empty when nothing is worth playing. Following one plan after another always ends.
    """
    match rules:
        case Spider():
            return spider.plan(rules, table)
        case Klondike():
            return klondike.plan(rules, table)
        case FreeCell():
            return freecell.plan(rules, table)
    raise TypeError(f"No hints for {rules!r}")


def warm_up() -> None:
    """Compile every kernel, or load it from the cache, so that no player waits for that."""
    for variant in VARIANTS.values():
        position = variant.deal(1)
        search(variant.rules(), position, Budget(20))
        plan(variant.rules(), position.table)
