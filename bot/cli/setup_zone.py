"""The step of `spiderbot setup` that chooses the time zone whose midnight starts a new day."""

from datetime import timedelta

from tzlocal import get_localzone_name

from bot.cli.questions import agrees, ask_for
from bot.model.time_zones import zone_named
from bot.runtime import env_file
from bot.runtime.config import TIMEZONE, load_config, operators_zone


def offer_zone() -> bool:
    """Ask for a zone unless one is set, and return whether one was saved."""
    config = load_config()
    if "timezone" in config.model_fields_set:
        print(f"The day turns at midnight in {config.timezone}, as {TIMEZONE} says.")
        return False
    print("\nThe Daily Deal changes at midnight in one time zone, which is UTC unless you choose.")
    is_in_use = config.database.exists()
    if is_in_use:
        print("Another zone may close today's ranking at once, so choose it when few are playing.")
    zone = _machines_zone()
    if not (zone and agrees(f"Use this machine's time zone, {zone}?", by_default=not is_in_use)):
        zone = _typed_zone()
    if zone is None:
        print(f"The day turns at midnight in UTC, until you set {TIMEZONE}.")
        return False
    # UTC is saved too, so that the next run does not ask again.
    env_file.save(TIMEZONE, zone)
    print(f"Saved {TIMEZONE}={zone} in {env_file.ENV_FILE.resolve()}.")
    return True


def _machines_zone() -> str | None:
    """Return this machine's time zone, or None if it is unknown or UTC.

    A machine that is set to UTC says nothing about where the players are.
    """
    try:
        zone = operators_zone(get_localzone_name() or "UTC")
    except (LookupError, OSError, ValueError):
        return None
    # Only a zone whose clocks have never changed has an offset without a date.
    return zone if zone_named(zone).utcoffset(None) != timedelta(0) else None


def _typed_zone() -> str | None:
    prompt = "Type your players' city, country or time zone, or press Enter for UTC: "
    return ask_for(prompt, lambda text: operators_zone(text or "UTC"))
