"""A player's settings, and the reminders that they can ask for."""

from bot.actions.browser import SignOutBrowsers
from bot.actions.settings import ChooseLanguage, OpenSettings, RemindMe, StopReminders, Switch
from bot.model.days import moment
from bot.model.settings import Settings
from bot.screens.daily import todays_deals_button
from bot.screens.deals import home_button, todays_puzzle_button
from bot.screens.fair_play import factor
from bot.screens.languages import language_select
from bot.screens.screen import Block, Button, Row, Screen, Style, Toggle, page
from bot.screens.status import warning
from bot.usecases.reminders import Reminder
from engine.language import Phrase, say, say_plural

DM_REFUSED = Phrase(
    "I could not send you a DM, so I turned your streak reminder off. Allow DMs from a server "
    "that we share, then turn it on again."
)


def settings_page(
    settings: Settings, language: str | None, browsers: int | None, *, dm_refused: bool
) -> Screen:
    """Build the Settings page.

    `browsers` is how many browsers the player is signed in on, or None if the web table is off.
    """
    described = descriptions()
    switches: list[Block] = []
    for name, on in settings._asdict().items():
        title, description = described[name]
        label = say("{setting}: on", setting=title) if on else say("{setting}: off", setting=title)
        button = Button(label, Switch(name, not on), Style.GOOD if on else Style.PLAIN)
        switches.append(Toggle(title, description, on, button))
    fixed = say(
        "The first three settings are fixed when a game is dealt, so they apply from your next "
        "game."
    )
    return page(
        f"## {say('Settings')}\n**{say('Language')}**",
        language_select(ChooseLanguage(), language),
        *switches,
        *([warning(DM_REFUSED)] if dm_refused else []),
        f"-# {fixed}",
        *([] if browsers is None else _browsers(browsers)),
        Row([home_button()]),
    ).reached_by(OpenSettings())


def _browsers(count: int) -> list[Block]:
    words = say("You are not signed in on any browser.")
    if count:
        words = say_plural(
            "You are signed in on {n} browser.", "You are signed in on {n} browsers.", count
        )
    return [words, Row([Button(say("Sign out browsers"), SignOutBrowsers())])]


def reminder_page(reminder: Reminder) -> Screen:
    at_stake = say_plural(
        "Your {n}-day streak is at stake.", "Your {n}-day streak is at stake.", reminder.length
    )
    remedy = say(
        "To keep your streak, win one of the day's deals or solve its puzzle by {time}.",
        time=moment(reminder.ends_at, "f"),
    )
    note = say(
        "You asked for this reminder. A win counts on a server's board once you have opened "
        "the deal there too."
    )
    return page(
        f"🔥 **{at_stake}** {remedy}",
        f"-# {note}",
        Row([todays_deals_button(), todays_puzzle_button(), _stop()]),
    )


def reminders_on() -> Screen:
    return page(
        say(
            "**Reminders are on.** On the last day that can save your streak, I will send you one "
            "DM, unless you have won by then."
        ),
        "-# " + say("You need to allow DMs from a server that we share."),
        Row([_stop()]),
    )


def reminders_off() -> Screen:
    return page(
        say("**Reminders are off.** I will send no more."),
        Row([Button(say("Remind me"), RemindMe())]),
    )


def _stop() -> Button:
    return Button(say("Stop reminders"), StopReminders())


def descriptions() -> dict[str, tuple[str, str]]:
    """Return each setting's title and description, by its field's name in `Settings`."""
    return {
        "solvable_only": (
            say("Solvable deals only"),
            say(
                "Every deal has a known solution. With this off, you may get any deal, "
                "and points count {factor}.",
                factor=factor("any deal"),
            ),
        ),
        "relaxed": (
            say("Relaxed rule"),
            say(
                "In Spider you may deal while a column is empty. Points then count {factor}.",
                factor=factor("relaxed"),
            ),
        ),
        "auto_move": (
            say("Auto-move"),
            say(
                "In Klondike and FreeCell, cards that you cannot need go to the foundations by "
                "themselves."
            ),
        ),
        "text_mode": (
            say("Text table"),
            say("In Discord, shows the table as text instead of a picture."),
        ),
        "coach": (
            say("Coach"),
            say(
                "Says after each move whether a win is still known. It is help, so a game for "
                "points asks first. It is silent in a ranked game and at a shared table."
            ),
        ),
        "reminder": (
            say("Streak reminder"),
            say("One DM on the last day that can save your streak, unless you have won by then."),
        ),
        "named_in_post": (
            say("Name in the daily post"),
            say(
                "Off keeps your name out of the daily post and the month's honours, and your "
                "winning replays to yourself. Boards and races still name you."
            ),
        ),
        "accepts_duels": (say("Duels"), say("Off stops anyone from asking you to a duel.")),
    }
