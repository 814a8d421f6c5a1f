"""The fifteen badges, and how far a player has come towards each."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple, TypeAlias

from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.language import Phrase, PluralPhrase
from engine.scoring.records import Record

SWIFT_MINUTES = 4
SHORT_MOVES = 100


class Career(NamedTuple):
    """Everything about a player's history that badges are awarded from."""

    records: Mapping[str, Record]
    """The player's record in each variant that they have played, by the variant's key."""
    dailies: Mapping[date, int]
    """How many ranked Daily Deals the player won on each date. Dates with no win are left out."""
    today: date
    streak: int
    best_streak: int


Measure: TypeAlias = Callable[[Career], int]


class Badge(NamedTuple):
    key: str
    """The badge's id, which also names its picture. It is saved, so it must not change."""
    name: Phrase
    task: Phrase
    measure: Measure
    """A function that gives the player's best count so far, to compare with `goal`."""
    goal: int = 1
    skill: bool = True
    """Whether only wins that earned points count towards the badge."""
    current: Measure | None = None
    """A function that gives the present count, if that can reset to zero as a streak does."""

    def is_reached(self, career: Career) -> bool:
        return self.measure(career) >= self.goal

    def progress(self, career: Career) -> int:
        if self.is_reached(career):
            return self.goal
        return min((self.current or self.measure)(career), self.goal - 1)


def _total(figure: Callable[[Record], int]) -> Measure:
    return lambda career: sum(map(figure, career.records.values()))


def _within(figure: Callable[[Record], int | None], most: int) -> Measure:
    return _total(lambda record: (best := figure(record)) is not None and best <= most)


def _for_variant(key: str, name: Phrase, task: Phrase, variant: str) -> Badge:
    return Badge(key, name, task, lambda career: career.records.get(variant, Record()).clean_wins)


def _for_streak(key: str, name: Phrase, days: int) -> Badge:
    task = PluralPhrase("Reach a {n}-day streak", "Reach a {n}-day streak", days)
    return Badge(
        key, name, task, lambda c: c.best_streak, days, skill=False, current=lambda c: c.streak
    )


def _games_won(career: Career) -> int:
    won = (key for key, record in career.records.items() if record.clean_wins)
    return len({VARIANTS[key].solitaire.key for key in won})


def _most_in_a_row(career: Career) -> int:
    return max((record.most_in_a_row for record in career.records.values()), default=0)


def _now_in_a_row(career: Career) -> int:
    return max((record.in_a_row for record in career.records.values()), default=0)


def _best_day(career: Career) -> int:
    return max(career.dailies.values(), default=0)


BADGES = (
    Badge(
        "first-win",
        Phrase("First Win"),
        Phrase("Win any game"),
        _total(lambda r: r.won),
        skill=False,
    ),
    _for_variant("two-suits", Phrase("Two Suits"), Phrase("Win Spider, 2 suits"), "spider-2"),
    _for_variant("four-suits", Phrase("Four Suits"), Phrase("Win Spider, 4 suits"), "spider-4"),
    _for_variant("draw-three", Phrase("Draw Three"), Phrase("Win Klondike, draw 3"), "klondike-3"),
    _for_variant("freecell", Phrase("Cell Mate"), Phrase("Win FreeCell"), "freecell"),
    Badge(
        "all-rounder",
        Phrase("All-Rounder"),
        Phrase("Win all three games"),
        _games_won,
        len(SOLITAIRES),
    ),
    Badge(
        "no-undo",
        Phrase("No Regrets"),
        Phrase("Win without Undo or Restart"),
        _within(lambda r: r.fewest_undos, 0),
    ),
    Badge(
        "swift",
        Phrase("Swift"),
        PluralPhrase("Win in {n} minute or less", "Win in {n} minutes or less", SWIFT_MINUTES),
        _within(lambda r: r.best_seconds, SWIFT_MINUTES * 60),
    ),
    Badge(
        "under-par",
        Phrase("Short Game"),
        PluralPhrase("Win in {n} move or fewer", "Win in {n} moves or fewer", SHORT_MOVES),
        _within(lambda r: r.fewest_moves, SHORT_MOVES),
    ),
    Badge(
        "hot-hand",
        Phrase("Hot Hand"),
        Phrase("Win five in a row at one difficulty"),
        _most_in_a_row,
        5,
        current=_now_in_a_row,
    ),
    Badge(
        "centurion",
        Phrase("Centurion"),
        Phrase("Win 100 games for points"),
        _total(lambda r: r.paid_wins),
        100,
    ),
    Badge("daily", Phrase("Daybreak"), Phrase("Win a Daily Deal"), _best_day, skill=False),
    _for_streak("week-streak", Phrase("Full Week"), 7),
    _for_streak("month-streak", Phrase("Full Moon"), 30),
    Badge(
        "triple",
        Phrase("Triple"),
        Phrase("Win a day's three deals"),
        _best_day,
        len(SOLITAIRES),
        skill=False,
        current=lambda career: career.dailies.get(career.today, 0),
    ),
)


def earned(career: Career) -> list[Badge]:
    return [badge for badge in BADGES if badge.is_reached(career)]
