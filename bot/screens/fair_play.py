"""The help pages on points and fair play. Every figure in them comes from the rule itself."""

from bot.screens.points import percent
from bot.store.entries import BEST_A_DAY
from engine.catalog import VARIANTS
from engine.game import FREE_HINTS, LONGEST_PAUSE
from engine.scoring import FACTORS, HALF_MOVES, HALF_SECONDS, HINT_COST, RESCUE_COST
from engine.streaks import FORGIVEN_EVERY

HINT_PRICE = (
    f"{FREE_HINTS} hints a game are free, and each one more "
    f"costs {percent(HINT_COST)} of its points."
)
RESCUE_PRICE = f"Each Rescue costs {percent(RESCUE_COST)} of the points."
COACH_PRICE = "A coached game earns no points."
FORGIVENESS = f"One missed day in any {FORGIVEN_EVERY.days} is forgiven."
BEST_WINS = f"each player's best {BEST_A_DAY} wins a day"

FAIR_PLAY = (
    "**Points** come only from a first try at cards that I drew for you, your race or the day.\n"
    "All else is **practice**, such as a deal whose number you chose or asked for. It earns "
    "nothing, and never ends a run.\n"
    f"**Help:** {HINT_PRICE} {RESCUE_PRICE} {COACH_PRICE}\n"
    "A win that paid for help is **assisted**: it ranks behind the others and sets no record."
)

_FORMULA = (
    f"worth × (1 + {HALF_SECONDS}/({HALF_SECONDS} + seconds) + {HALF_MOVES}/({HALF_MOVES} + moves))"
)
_WORTHS = "\n".join(
    f"-# {variant.title} is worth {variant.worth:,}" for variant in VARIANTS.values()
)

POINTS = (
    f"A win earns `{_FORMULA}`.\n{_WORTHS}\n"
    f"That is multiplied by {float(FACTORS['any deal'])} if the deal was not checked for a "
    f"solution, and by {float(FACTORS['relaxed'])} under the relaxed rule. A pause counts for at "
    f"most {LONGEST_PAUSE // 60} minutes, and each move that you enter for at least a second.\n\n"
    f"`/spider leaderboard` adds up {BEST_WINS}, in the server where they were dealt. "
    "`/spider stats` has your records, and `/solitaire badges` your badges."
)
