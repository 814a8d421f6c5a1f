"""A player's settings, and the reminders that they can ask for."""

from bot.actions.daily import ShowDailies
from bot.actions.settings import RemindMe, StopReminders, Switch
from bot.model.settings import Settings
from bot.screens.deals import home_button, todays_puzzle_button
from bot.screens.fair_play import factor
from bot.screens.screen import Aside, Button, Row, Screen, Style, page
from bot.screens.status import warning
from bot.usecases.reminders import Reminder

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
        "Says after each move whether a win is still known. It is help, so a game for points "
        "asks first. It is silent in a ranked game and at a shared table.",
    ),
    "reminder": (
        "Streak reminder",
        "One DM on the last day that can save your streak, unless you have won by then.",
    ),
    "named_in_post": (
        "Name in the daily post",
        "Off keeps your name out of the daily post and the month's honours, and your winning "
        "replays to yourself. Boards and races still name you.",
    ),
    "accepts_duels": ("Duels", "Off stops anyone from asking you to a duel."),
}
DM_REFUSED = (
    "I could not send you a DM, so I turned your streak reminder off. Allow DMs from a server "
    "that we share, then turn it on again."
)
_STOP = Button("Stop reminders", StopReminders())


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
        Row([home_button()]),
    )


def reminder_page(reminder: Reminder) -> Screen:
    return page(
        f"🔥 **Your {reminder.length:,}-day streak is at stake.** To keep it, win one of the day's "
        f"deals or solve its puzzle by <t:{reminder.ends_at:.0f}:f>.",
        "-# You asked for this reminder. A win counts on a server's board once you have opened "
        "the deal there too.",
        Row([Button("Today's deals", ShowDailies(), Style.MAIN), todays_puzzle_button(), _STOP]),
    )


def reminders_on() -> Screen:
    return page(
        "**Reminders are on.** On the last day that can save your streak, I will send you one DM, "
        "unless you have won by then.",
        "-# You need to allow DMs from a server that we share.",
        Row([_STOP]),
    )


def reminders_off() -> Screen:
    return page(
        "**Reminders are off.** I will send no more.", Row([Button("Remind me", RemindMe())])
    )
