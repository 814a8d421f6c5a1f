"""The rules of points and help, in the player's words. Every figure comes from the rule itself."""

from bot.model.boards import BEST_A_DAY
from engine.game import FREE_HINTS, LONGEST_PAUSE
from engine.games.catalog import VARIANTS
from engine.scoring.points import FACTORS, HALF_MOVES, HALF_SECONDS

TAKE_HELP = (
    "**Take help?** With help, this game is practice and takes no place. "
    "If it is for points and you have moved, your wins in a row end."
)
BEST_WINS = f"each player's best {BEST_A_DAY} wins a day"

WHAT_COUNTS = (
    "Your first attempt at cards that I drew is **for points**. Any other game is **practice**, "
    "and earns no points, record or badge of skill.\n"
    f"**Help.** {FREE_HINTS} hints are free. One more, Rescue, the coach or seeing the deal number "
    "makes a game practice, with no place in a ranking. I ask first.\n"
    "**Points** grow with harder games, speed and fewer moves. "
    f"Boards add up your best {BEST_A_DAY} wins a day.\n"
    "**Wins in a row** end if you move in a game for points and do not win those points.\n"
    "A daily won with help still keeps your **streak**."
)


def factor(name: str) -> str:
    return f"×{float(FACTORS[name])}"


_FORMULA = (
    f"worth × (1 + {HALF_SECONDS}/({HALF_SECONDS} + seconds) + {HALF_MOVES}/({HALF_MOVES} + moves))"
)
_WORTHS = "\n".join(
    f"-# {variant.title} is worth {variant.worth:,}" for variant in VARIANTS.values()
)
POINTS = (
    f"A win earns `{_FORMULA}`.\n{_WORTHS}\n"
    f"That is {factor('any deal')} if the deal was not checked for a solution, and "
    f"{factor('relaxed')} under the relaxed rule. A pause counts for at most "
    f"{LONGEST_PAUSE // 60} minutes, and each move that you enter for at least a second."
)
