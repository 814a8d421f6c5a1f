"""The admin's page for the daily post, and the warning that it has stopped."""

from bot.actions.daily import AskForDm, DismissTrouble, PostDailyAgain, PostDailyHere, StopDailyPost
from bot.model.daily_post import Schedule, Trouble
from bot.screens.names import plain
from bot.screens.screen import Aside, Block, Button, Row, Screen, Style, page
from bot.screens.status import warning
from bot.usecases.daily_post import Overview


def post_here_button() -> Button:
    return Button("Post here daily", PostDailyHere(), Style.GOOD)


_TROUBLES = {
    Trouble.NO_CHANNEL: "its channel is gone",
    Trouble.NO_PERMISSION: "I may no longer post in its channel",
}
_ABOUT = (
    "It is one message a day, with the puzzle, the deals and who has played them, and one a month "
    "with the honours. It keeps itself up to date, and pings nobody."
)
_TO_CHANGE = "-# Choose the channel, the hour and your time zone with `/solitaire-admin announce`."


def setup_page(overview: Overview, reader: int) -> Screen:
    setting, newest, posted, next_at = overview
    when = _when(setting.schedule)
    if setting.channel is None:
        state = f"The daily post is off. {_ABOUT} It would come {when}."
        screen = page("## Daily post", state, _TO_CHANGE, Row([post_here_button()]))
        return with_warning(screen, setting.trouble)
    lines = [f"I post in <#{setting.channel}> {when}."]
    if posted and posted.message:
        lines.append(f"The latest post is here: {posted.link(posted.place.guild)}")
    elif posted and posted.is_coming:
        lines.append("Today's post is on its way.")
    lines.append(
        f"The next one comes <t:{next_at:.0f}:F>."
        if next_at
        else "Nobody has played for a few days, so the next one waits until someone does."
    )
    again = Button("Post again now", PostDailyAgain(newest.id if newest else 0))
    buttons = [again, Button("Turn off", StopDailyPost(), Style.DANGER)]
    if setting.admin == reader:
        dm = Aside("If it stops, I will send you a DM.", Button("No DM", AskForDm(on=False)))
    else:
        dm = Aside("If it stops, I can tell one admin.", Button("DM me", AskForDm(on=True)))
    return page("## Daily post", "\n".join(lines), _TO_CHANGE, dm, Row(buttons))


def with_warning(screen: Screen, trouble: Trouble | None) -> Screen:
    """An admin's DMs may be closed, so every admin page tells of a daily post that stopped."""
    if trouble is None:
        return screen
    notice: Block = Aside(stopped(trouble), Button("Dismiss", DismissTrouble()))
    return screen._replace(blocks=[*screen.blocks, notice])


def stopped(trouble: Trouble, server: str = "") -> str:
    where = f" in **{plain(server)}**" if server else ""
    return warning(
        f"The daily post{where} is off: {_TROUBLES[trouble]}. "
        "Pick a channel with `/solitaire-admin announce`."
    )


def hour_name(hour: int) -> str:
    return f"{hour:02}:00 ({hour % 12 or 12} {'am' if hour < 12 else 'pm'})"


def _when(schedule: Schedule) -> str:
    if schedule.hour is None:
        usual = "every day at 02:00 UTC, when the previous day's ranking closes"
        if schedule.zone == Schedule().zone:
            return usual
        return f"{usual}. The time zone `{schedule.zone}` is saved, and applies once you set `hour`"
    return f"every day at {hour_name(schedule.hour)} in the time zone `{schedule.zone}`"
