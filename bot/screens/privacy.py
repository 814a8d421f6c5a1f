"""The pages for exporting a player's data and for erasing it."""

from bot.actions.privacy import ExportPart, Forget, KeepData
from bot.model.days import moment
from bot.screens.screen import Block, Button, Download, Row, Screen, Style, divided, page
from bot.usecases.erasure import NotYetErased
from bot.usecases.exports import Export
from engine.language import say, say_plural


def export_page(export: Export, part: int) -> Screen:
    whole = part == 1 and export.next_after is None
    if whole:
        title = say("Your data")
        about = say_plural(
            "Everything that I store about you, with {n} game.",
            "Everything that I store about you, with {n} games.",
            export.games,
        )
    else:
        title = say("Your data, part {part}", part=part)
        about = say_plural(
            "Your data is too much for one file. This file has {n} game.",
            "Your data is too much for one file. This file has {n} games.",
            export.games,
        )
    lines = [f"## {title}", about]
    if export.withheld:
        held_back = say_plural(
            "Cards are held back from {n} game, until you finish with them or their ranking "
            "closes.",
            "Cards are held back from {n} games, until you finish with them or their ranking "
            "closes.",
            export.withheld,
        )
        lines.append(f"-# {held_back}")
    name = "solitaire.json" if whole else f"solitaire-{part}.json"
    blocks: list[Block] = ["\n".join(lines), Download(export.data, name)]
    if after := export.next_after:
        blocks.append(Row([Button(say("Next part"), ExportPart(after, part + 1), Style.MAIN)]))
    return page(*blocks)


def ask_to_forget() -> Screen:
    what_goes = say(
        "This erases your name, settings, games, puzzles, stats, streak and badges, "
        "and takes you off every board in every server. **It cannot be taken back.** "
        "`/solitaire export` gives you a copy first."
    )
    return page(
        f"## {say('Erase your data?')}\n{what_goes}",
        *divided([_what_stays()]),
        Row(
            [
                Button(say("Erase everything"), Forget(), Style.DANGER),
                Button(say("Keep my data"), KeepData(), Style.MAIN),
            ]
        ),
    )


def forgotten(copies_go_by: float | None) -> Screen:
    """Build the page that confirms an erasure.

    `copies_go_by` is the time by which any damaged copies of the database will be deleted, or None
    if there are none.
    """
    if copies_go_by is None:
        return page(f"## {say('Your data is erased')}", _what_stays())
    title = say("Your data is erased, except from a damaged copy")
    exception = say(
        "A damaged copy of my database may still hold your data. I do not use it and cannot change "
        "it. It is kept so that lost games can be rescued, and I will delete it by {date}.",
        date=moment(copies_go_by, "D"),
    )
    return page(f"## {title}\n{exception}", _what_stays())


def not_yet_forgotten(delay: NotYetErased) -> Screen:
    """Build the page for a delayed erasure, which says how much has been erased so far."""
    if not delay.has_begun:
        # Translators: {cause} is a whole sentence.
        state = say(
            "I could not begin. {cause} I will keep trying, but I could not write your request "
            "down, so I lose it if I am restarted first. Ask again later to be sure.",
            cause=delay.trouble,
        )
        again = Button(say("Try again now"), Forget(), Style.DANGER)
        return page(f"## {say('Nothing is erased yet')}\n{state}", Row([again]))
    done = (
        say("You are off every board, but some of your data is still stored.")
        if delay.rows_remain
        else say("Your games and results are gone, but traces of your data are still in my files.")
    )
    promise = say("I will finish by myself as soon as I can, even after a restart.")
    exception = say("If a copy of my database is damaged, I delete it within 31 days instead.")
    return page(
        f"## {say('Your data is being erased')}\n{done} {delay.trouble} {promise}\n-# {exception}",
        _what_stays(),
    )


def not_forgotten(called_off: bool) -> Screen:
    if called_off:
        return page(say("Nothing was erased."))
    return page(say("The erasure that you confirmed earlier has begun, and cannot be taken back."))


def _what_stays() -> str:
    kept = say(
        "**What stays**, with your Discord id alone:\n"
        "- any bar from a server's boards, until an admin lifts it\n"
        "- which dailies and races you opened, until they close: nobody gets a second try\n"
        "- the times of your latest posts and duel pings, for up to two days"
    )
    posts = say(
        "My public posts lose your name, however old they are, and keep everyone else's results. "
        "Posts that were only yours are deleted. Races, challenges and shared tables that others "
        "played in go on without you."
    )
    out_of_reach = say(
        "Above a race or shared table that you started with a command, Discord's own line still "
        "says that you used it. That line goes only if a moderator deletes the post. "
        "Whoever runs this bot may also have backups."
    )
    return f"{kept}\n\n{posts}\n-# {out_of_reach}"
