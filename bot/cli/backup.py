"""`spiderbot backup`: copy the database, and verify the copy."""

import signal
import sys
from pathlib import Path

from bot.runtime.config import load_config
from bot.store.sqlite import backups


def backup(file: Path) -> None:
    database = load_config().database
    # By default, SIGTERM would end the process before it could delete its unfinished copy.
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit("The backup was stopped."))
    try:
        backups.back_up(database, file)
    finally:
        signal.signal(signal.SIGTERM, usual)
    print(f"Backed up {database} to {file}.")
