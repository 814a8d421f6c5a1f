"""The help text on points and fair play. Its figures come from the constants that the rules use."""

from bot.model.boards import BEST_A_DAY
from bot.render.words import decimal
from engine.game import FREE_HINTS, LONGEST_PAUSE
from engine.games.catalog import VARIANTS
from engine.language import say, say_plural
from engine.scoring.points import FACTORS, HALF_MOVES, HALF_SECONDS


def factor(name: str) -> str:
    return f"×{decimal(float(FACTORS[name]))}"


def what_counts() -> str:
    lines = [
        say(
            "Your first attempt at cards that I drew is **for points**. Any other game is "
            "**practice**, and earns no points, record or badge of skill."
        ),
        say_plural(
            "**Help.** {n} hint is free. One more, Rescue, the coach or seeing the deal number "
            "makes a game practice, with no place in a ranking. I ask first.",
            "**Help.** {n} hints are free. One more, Rescue, the coach or seeing the deal number "
            "makes a game practice, with no place in a ranking. I ask first.",
            FREE_HINTS,
        ),
        say_plural(
            "**Points** grow with harder games, speed and fewer moves. "
            "Boards add up your best {n} win a day.",
            "**Points** grow with harder games, speed and fewer moves. "
            "Boards add up your best {n} wins a day.",
            BEST_A_DAY,
        ),
        say("**Wins in a row** end if you move in a game for points and do not win those points."),
        say("A daily won with help still keeps your **streak**."),
    ]
    return "\n".join(lines)


def how_points_add_up() -> str:
    # Translators: "worth" is a noun: the base points of the game, which are listed below.
    formula = say(
        "The points for a win are `worth × (1 + {half_time}/({half_time} + seconds) "
        "+ {half_moves}/({half_moves} + moves))`.",
        half_time=HALF_SECONDS,
        half_moves=HALF_MOVES,
    )
    worths = [
        "-# " + say("{game} is worth {points}", game=variant.title, points=variant.worth)
        for variant in VARIANTS.values()
    ]
    # Translators: Each value multiplies the points, and reads like "×1.25".
    factors = say(
        "Points are multiplied: {any_deal} if the deal was not checked for a solution, and "
        "{relaxed} under the relaxed rule.",
        any_deal=factor("any deal"),
        relaxed=factor("relaxed"),
    )
    clock = say_plural(
        "A pause counts for at most {n} minute, "
        "and each move that you enter for at least a second.",
        "A pause counts for at most {n} minutes, "
        "and each move that you enter for at least a second.",
        LONGEST_PAUSE // 60,
    )
    return "\n".join([formula, *worths, f"{factors} {clock}"])
