"""`spiderbot forget`: erase the data of a player who has asked the operator to do so."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.startup import open_services
from bot.model.refusal import Refusal
from bot.runtime.config import load_config
from bot.store import exports
from bot.usecases import erasure


def forget(user_id: int) -> None:
    database = load_config().database
    # Opening a mistaken path would make an empty database, and find nobody in it.
    if not database.is_file():
        raise Refusal(f"There is no spiderbot database at {database.resolve()}.")
    asyncio.run(_forget(database, user_id))


async def _forget(database: Path, player: int) -> None:
    async with open_services(database) as services:
        was_known = any((await exports.of_player(services.database.report, player)).values())
        try:
            copies_go_by = await erasure.forget(services, player)
        except erasure.NotYetErased as delay:
            sequel = (
                "The bot will finish it, or you can run this again."
                if delay.has_begun
                else "Run this again."
            )
            raise Refusal(f"{delay} {sequel}") from delay
    if was_known:
        print(f"Erased user {player} from {database}. Your own backups still hold their data.")
    else:
        print(f"Nothing is stored about user {player} in {database}. Check the id.")
    if copies_go_by:
        last_day = datetime.fromtimestamp(copies_go_by, UTC).date()
        print(
            "A damaged copy beside the database may still hold their data. The bot deletes it by "
            f"{last_day}, if it is running. You can delete it sooner."
        )
