"""Drawing a table, beside the same table pasted from RGB sprites and saved at Pillow's defaults."""

import random
import statistics
import time
import tracemalloc
from collections.abc import Callable, Sequence
from itertools import chain, count, islice

from bot.model.boards import RankKey
from bot.render.badges import BadgeTile, draw_badges
from bot.render.medals import KEYS
from bot.render.picture import draw_table, warm_up
from bot.render.replay import draw_replay
from bot.render.review import Outlook, draw_review
from bot.render.scene import Scene
from bot.render.stats import RecentGame, StatsRow, draw_stats
from bot.render.times import draw_times
from engine.games.catalog import VARIANTS
from engine.scoring.records import Record
from tests.support.pictures import draw_baseline, play

DEALS = range(1, 11)
REPEATS = 5
MID_GAME = slice(20, 100, 8)


def _timed(draw: Callable[..., bytes], *scene: Scene) -> tuple[float, int]:
    start = time.thread_time()
    size = len(draw(*scene))
    return (time.thread_time() - start) * 1000, size


def _compare(name: str, scenes: Sequence[Scene]) -> None:
    for scene in scenes:
        draw_baseline(scene)
    pairs = [(_timed(draw_table, scene), _timed(draw_baseline, scene)) for scene in scenes]
    ours, baseline = (statistics.median(pair[side][0] for pair in pairs) for side in (0, 1))
    largest = max(size for (_, size), _ in pairs) / 1024
    print(
        f"{name:11}{len(scenes):7}{ours:9.2f}{baseline:13.2f}{baseline / ours:8.1f}×{largest:13.1f}"
    )


def _other_pictures() -> dict[str, Callable[[], bytes]]:
    chance = random.Random(1)
    games = (islice(play(VARIANTS["spider-4"], number), 50) for number in count(1))
    scenes = list(islice(chain.from_iterable(games), 2001))
    turning = next(scene for scene in scenes if len(scene.taps) > 1)
    played, better, *_ = (tap.move for tap in turning.taps.values())
    outlook: list[Outlook] = ["won" if n < 120 else "lost" for n in range(201)]
    form = [RecentGame(chance.random() < 0.6, chance.randrange(2000)) for _ in range(30)]
    rows = [
        StatsRow("2 suits", Record(120, won, won, won, 2, 9, 247, 98, 0, 2140), form)
        for won in (90, 60, 30)
    ]
    seconds = [chance.lognormvariate(6, 0.6) for _ in range(100_000)]
    tiles = [BadgeTile(key, key, n % 4, 3) for n, key in enumerate(KEYS)]
    return {
        "review, 200 moves": lambda: draw_review(turning, outlook, 119, played, better),
        "replay, 200 moves": lambda: draw_replay(scenes[:201]),
        "replay, 2,000 moves": lambda: draw_replay(scenes),
        "stats, 3 rows": lambda: draw_stats("Spider", rows),
        "times, 100,000": lambda: draw_times("Daily Deal", seconds, RankKey(False, 247, 100)),
        "badges": lambda: draw_badges(tiles),
    }


def main() -> None:
    start = time.thread_time()
    warm_up()
    print(f"warm_up: {time.thread_time() - start:.2f} s")
    print("\nvariant     tables  ours ms  baseline ms   faster  largest KiB")
    for key, variant in VARIANTS.items():
        games = (list(islice(play(variant, number), MID_GAME.stop)) for number in DEALS)
        _compare(key, [scene for game in games for scene in game[MID_GAME]])
    print("\npicture                   ms      KiB  peak MiB")
    for name, draw in _other_pictures().items():
        milliseconds, size = statistics.median_low(_timed(draw) for _ in range(REPEATS))
        tracemalloc.start()
        draw()
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        print(f"{name:20}{milliseconds:8.1f}{size / 1024:9.0f}{peak:10.1f}")


if __name__ == "__main__":
    main()
