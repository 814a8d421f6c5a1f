"""What a win earned, and the formula behind it."""

from bot.model.saved_game import SavedGame
from engine.catalog import VARIANTS
from engine.scoring import FACTORS, HALF_MOVES, HALF_SECONDS, Points

FORMULA = (
    f"worth × (1 + {HALF_SECONDS}/({HALF_SECONDS} + seconds) + {HALF_MOVES}/({HALF_MOVES} + moves))"
)
WORTHS = "\n".join(
    f"-# {variant.title} is worth {variant.worth:,}" for variant in VARIANTS.values()
)


def earnings(saved: SavedGame, points: Points | None) -> str:
    if points is None:
        why = "Ranking for this deal had closed" if saved.is_late else "This was practice"
        return f"{why}, so it earns no points."
    parts = f"{points.win:,} for the win + {points.time:,} for time + {points.moves:,} for moves"
    factors = "".join(f" × {float(FACTORS[name])} {name}" for name in points.factors)
    return f"**{points.total:,} points**\n-# {f'({parts}){factors}' if factors else parts}"
