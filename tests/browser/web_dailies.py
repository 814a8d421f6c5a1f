"""A day whose puzzle and deals are known, and quick to play."""

from datetime import UTC, datetime

from engine.cards import DECK, write_cards
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.notation import write_moves
from engine.puzzles.lessons import LESSONS
from engine.puzzles.notation import write_puzzle
from engine.shuffle import shuffle
from engine.solve.answer import Budget
from engine.solve.solver import solve

PUZZLE = LESSONS[0].puzzle
KINGS_FIRST = sorted(DECK, key=lambda card: -card.rank)
DEALS = {
    "spider": shuffle(VARIANTS["spider-2"].rules().deck, 244),
    "klondike": shuffle(VARIANTS["klondike-1"].rules().deck, 2),
    # Only two kings, at the ends of columns 3 and 4, keep every card from going home.
    "freecell": (*KINGS_FIRST[2:], *KINGS_FIRST[:2]),
}
WINS_FREECELL = "3-a 4-b"


def plant_dailies(demo):
    now = float(demo.page.locator("body").get_attribute("data-time"))
    today = datetime.fromtimestamp(now, UTC).date()
    demo.sql(f"REPLACE INTO daily_puzzles VALUES ('{today}', '{write_puzzle(PUZZLE)}')")
    for key, cards in DEALS.items():
        rules = VARIANTS[SOLITAIRES[key].daily].rules()
        line = write_moves(solve(rules, rules.lay_out(cards), Budget(2000)).moves)
        row = f"'{today}', '{key}', '{write_cards(cards)}', '{line}'"
        demo.sql(f"REPLACE INTO daily_deals VALUES ({row})")
