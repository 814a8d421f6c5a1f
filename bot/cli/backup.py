"""`spiderbot backup` and `spiderbot restore`."""

import signal
import sys
from datetime import UTC, datetime
from pathlib import Path

from bot.runtime.config import load_config
from bot.store.sqlite import backups


def backup(file: Path) -> None:
    database = load_config().database
    # Left to itself, this signal would end the process before it could delete its draft.
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit("The backup was stopped."))
    try:
        backups.back_up(database, file)
    finally:
        signal.signal(signal.SIGTERM, usual)
    print(f"Backed up {database} to {file}.")


def restore(file: Path) -> None:
    database = load_config().database
    aside = backups.restore(file, database, datetime.now(UTC))
    print(f"Restored {database} from {file}.")
    if aside:
        print(
            f"The database that was there is now {aside}. If it is damaged and you want to keep "
            "it, move it elsewhere: the bot deletes it when a player next erases their data."
        )
