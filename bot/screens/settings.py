"""A player's settings, each with a switch."""

from bot.actions.settings import Switch
from bot.model.settings import Settings
from bot.screens.deals import HOME
from bot.screens.fair_play import COACH_PRICE
from bot.screens.points import factor
from bot.screens.screen import Aside, Button, Row, Screen, Style, page
from bot.screens.status import warning

DESCRIPTIONS = {
    "solvable_only": (
        "Solvable deals only",
        f"Every deal has a known solution. Off deals anything, for {factor('any deal')} points.",
    ),
    "relaxed": (
        "Relaxed rule",
        f"Spider may deal with a column empty, for {factor('relaxed')} points.",
    ),
    "auto_move": (
        "Auto-move",
        "In Klondike and FreeCell, cards that you cannot need go to the foundations by themselves.",
    ),
    "text_mode": ("Text table", "Shows the table as text instead of a picture."),
    "coach": (
        "Coach",
        "Says after each move whether a win is still known. It starts with your next move. "
        f"{COACH_PRICE} It is silent in a ranked daily or race, a challenge and a shared table.",
    ),
    "reminder": (
        "Streak reminder",
        "One DM on the last day that can save your streak, unless you have won by then.",
    ),
    "named_in_post": (
        "Name in the daily post",
        "Off counts you in a server's daily post without naming you. Its boards still name you.",
    ),
}
DM_REFUSED = (
    "I could not send you a DM, so I turned your streak reminder off. Allow DMs from a server "
    "that we share, then turn it on again."
)


def settings_page(settings: Settings, *, dm_refused: bool) -> Screen:
    def switch(name: str, on: bool) -> Aside:
        title, description = DESCRIPTIONS[name]
        label, style = (f"{title}: on", Style.GOOD) if on else (f"{title}: off", Style.PLAIN)
        button = Button(label, Switch(name, not on), style)
        return Aside(f"**{title}**\n{description}", button)

    return page(
        "## Settings",
        *(switch(name, on) for name, on in settings._asdict().items()),
        *([warning(DM_REFUSED)] if dm_refused else []),
        "-# The first three are fixed when a game is dealt, so they apply from your next game.",
        Row([HOME]),
    )
