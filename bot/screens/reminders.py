"""The reminder that comes before a streak would end, and the answers to its buttons."""

from bot.actions.daily import ShowDailies
from bot.actions.reminders import RemindMe, StopReminders
from bot.screens.puzzle_buttons import DAILY_PUZZLE
from bot.screens.screen import Button, Row, Screen, Style, page
from bot.usecases.reminders import Reminder

_STOP = Button("Stop reminders", StopReminders())


def reminder_page(reminder: Reminder) -> Screen:
    return page(
        f"🔥 **Your {reminder.length:,}-day streak is at stake.** To keep it, win one of the day's "
        f"deals or solve its puzzle by <t:{reminder.ends_at:.0f}:f>.",
        "-# You asked for this reminder. A win counts on a server's board once you have opened "
        "the deal there too.",
        Row([Button("Today's deals", ShowDailies(), Style.MAIN), DAILY_PUZZLE, _STOP]),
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
