"""The admin's page for setting up the daily post, and the warning that posting has stopped."""

from bot.actions.daily import AskForDm, DismissTrouble, PostDailyAgain, PostDailyHere, StopDailyPost
from bot.model.daily_post import USUAL_HOUR, Schedule, Trouble
from bot.model.days import moment
from bot.model.posts import PostState
from bot.screens.names import plain
from bot.screens.screen import Aside, Block, Button, Row, Screen, Style, page
from bot.screens.status import warning
from bot.usecases.daily_post import Overview
from engine.language import Phrase, say


def post_here_button() -> Button:
    return Button(say("Post here daily"), PostDailyHere(), Style.GOOD)


_TROUBLES = {
    Trouble.NO_CHANNEL: Phrase("The daily post is off: its channel is gone."),
    Trouble.NO_PERMISSION: Phrase("The daily post is off: I may no longer post in its channel."),
}
_TROUBLES_IN_A_DM = {
    Trouble.NO_CHANNEL: Phrase("The daily post in **{server}** is off: its channel is gone."),
    Trouble.NO_PERMISSION: Phrase(
        "The daily post in **{server}** is off: I may no longer post in its channel."
    ),
}
_OFF = Phrase(
    "The daily post is off. It is one message a day, with the puzzle, the deals and who has played "
    "them, and one a month with the honours. It keeps itself up to date, and pings nobody."
)
_TO_CHANGE = Phrase(
    "Choose the channel, the hour and your time zone with `/solitaire-admin announce`."
)


def setup_page(overview: Overview, reader: int) -> Screen:
    setting, newest, posted, next_at, bots_zone = overview
    heading, to_change = f"## {say('Daily post')}", f"-# {_TO_CHANGE}"
    when = " ".join(
        [_when(setting.schedule, bots_zone, setting.channel), *_unused_zone(setting.schedule)]
    )
    if setting.channel is None:
        screen = page(heading, f"{_OFF} {when}", to_change, Row([post_here_button()]))
        return with_warning(screen, setting.trouble)
    lines = [when]
    if posted and posted.message:
        lines.append(say("The latest post is here: {link}", link=posted.link(posted.place.guild)))
    elif posted and posted.state is PostState.PENDING:
        lines.append(say("Today's post is on its way."))
    lines.append(
        say("The next post comes {date_and_time}.", date_and_time=moment(next_at, "F"))
        if next_at
        else say("Nobody has played for a few days, so the next post waits until someone does.")
    )
    again = Button(say("Post again now"), PostDailyAgain(newest.id if newest else 0))
    buttons = [again, Button(say("Turn off"), StopDailyPost(), Style.DANGER)]
    if setting.admin == reader:
        dm = Aside(
            say("If the daily post stops, I will send you a DM."),
            Button(say("No DM"), AskForDm(on=False)),
        )
    else:
        dm = Aside(
            say("If the daily post stops, I can tell one admin."),
            Button(say("DM me"), AskForDm(on=True)),
        )
    return page(heading, "\n".join(lines), to_change, dm, Row(buttons))


def with_warning(screen: Screen, trouble: Trouble | None) -> Screen:
    """Add a warning to an admin's page if `trouble` has stopped the daily post.

    Every admin page carries it, because a DM may not reach the admin.
    """
    if trouble is None:
        return screen
    notice: Block = Aside(stopped(trouble), Button(say("Dismiss"), DismissTrouble()))
    return screen._replace(blocks=[*screen.blocks, notice])


def stopped(trouble: Trouble, server: str = "") -> str:
    """Write the warning that the daily post has stopped. Pass the server's name for a DM."""
    why = _TROUBLES_IN_A_DM[trouble].fill(server=plain(server)) if server else _TROUBLES[trouble]
    remedy = say("Pick a channel with `/solitaire-admin announce`.")
    return warning(f"{why} {remedy}")


def hour_name(hour: int) -> Phrase:
    # Translators: One hour on both clocks: "09:00 (9 am)".
    name = Phrase("{time} ({hour} am)") if hour < 12 else Phrase("{time} ({hour} pm)")
    return name.fill(time=f"{hour:02}:00", hour=hour % 12 or 12)


def _when(schedule: Schedule, bots_zone: str, channel: int | None) -> str:
    if schedule.hour is None:
        clock = {"time": hour_name(USUAL_HOUR), "zone": bots_zone}
    else:
        clock = {"time": hour_name(schedule.hour), "zone": schedule.zone or bots_zone}
    if channel is None:
        return say("The post would come every day at {time} in the time zone `{zone}`.", **clock)
    return say(
        "I post in {channel} every day at {time} in the time zone `{zone}`.",
        channel=f"<#{channel}>",
        **clock,
    )


def _unused_zone(schedule: Schedule) -> list[str]:
    if schedule.hour is not None or schedule.zone is None:
        return []
    return [
        say("The time zone `{zone}` is saved, and applies once you set `hour`.", zone=schedule.zone)
    ]
