"""`spiderbot restore`: replace the database with a backup.

It also reports whether the players who erased their data since the backup were erased again.
"""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.startup import open_services
from bot.model.refusal import NotSaved
from bot.runtime.config import load_config
from bot.store import restore as store
from bot.store.sqlite import copies
from bot.usecases import erasure


def restore(file: Path) -> None:
    database = load_config().database
    restored = asyncio.run(store.restore(file, database, datetime.now(UTC)))
    print(f"Restored {database} from {file}.")
    if aside := restored.aside:
        print(f"The database that was there is now {aside.path}.")
    print(*_about_erasures(restored), sep="\n")
    try:
        asyncio.run(_finish_erasures(database))
    except NotSaved as error:
        print(f"The erasures are not finished. {error.trouble} The bot will finish them.")
    if aside and copies.is_damaged(aside.path):
        last_day = datetime.fromtimestamp(aside.kept_until, UTC).date()
        print(
            f"{aside.path.name} is damaged, so nobody can be erased from it. The bot keeps it "
            f"until {last_day}, and then deletes it. To keep it longer, move it "
            "and any -wal file beside it to another folder."
        )


async def _finish_erasures(database: Path) -> None:
    async with open_services(database) as services:
        await erasure.finish_all(services)


def _about_erasures(restored: store.Restored) -> Iterator[str]:
    erasures = restored.erasures
    if erasures.repeated:
        yield f"Erasures since the backup that are repeated in it: {erasures.repeated}."
    if not erasures.are_all_known:
        yield (
            "Cannot tell everyone who has erased their data since the backup: the database that "
            "was there is missing, empty, damaged or from an older release."
        )
    elif restored.was_upgraded:
        yield (
            "The backup is from an older release, so a player who erased their data and then "
            "began afresh may have been missed."
        )
    if erasures.unexplained:
        yield (
            "Cannot tell whether these users erased their data, so they are kept. They are in the "
            "backup, but were not in the database that it replaced, which may be older than the "
            f"backup or unrelated to it: {' '.join(map(str, erasures.unexplained))}"
        )
    if erasures.unexplained or not erasures.are_all_known or restored.was_upgraded:
        yield "Run `spiderbot forget USER_ID` for anyone who you know has asked."
    elif not erasures.repeated:
        yield "The database that was there has no record of an erasure that the backup missed."
