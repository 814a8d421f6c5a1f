"""A player's copy of their data, and the question that is asked before it is erased."""

from bot.actions.privacy import ExportPart, Forget, KeepData
from bot.render.words import count
from bot.screens.screen import Button, Download, Row, Screen, Style, divided, page
from bot.usecases.erasure import NotYetErased
from bot.usecases.exports import Export

KEPT = (
    "**What stays**, with your Discord id alone:\n"
    "- any bar from a server's boards, until an admin lifts it\n"
    "- which dailies and races you opened, until they close: nobody gets a second try\n"
    "- the times of your latest posts and duel pings, for up to two days\n"
    "-# I take your name off the last month's posts, where I can still edit them."
)


def export_page(export: Export, part: int) -> Screen:
    whole = part == 1 and export.next_after is None
    lines = [
        "## Your data" if whole else f"## Your data, part {part}",
        f"Everything that I store about you, with {count(export.games, 'game')}."
        if whole
        else f"It is too much for one file. This one has {count(export.games, 'game')}.",
    ]
    if export.withheld:
        lines.append(
            f"-# Cards are held back from {count(export.withheld, 'game')}, until you finish "
            "with them or their ranking closes."
        )
    name = "solitaire.json" if whole else f"solitaire-{part}.json"
    after = export.next_after
    more = [Row([Button("Next part", ExportPart(after, part + 1), Style.MAIN)])] if after else []
    return page("\n".join(lines), Download(export.data, name), *more)


def ask_to_forget() -> Screen:
    return page(
        "## Erase your data?\n"
        "This erases your name, settings, games, puzzles, challenges, stats, streak and badges, "
        "and takes you off every board in every server. **It cannot be taken back.** "
        "`/solitaire export` gives you a copy first.",
        *divided([KEPT]),
        Row(
            [
                Button("Erase everything", Forget(), Style.DANGER),
                Button("Keep my data", KeepData(), Style.MAIN),
            ]
        ),
    )


def forgotten() -> Screen:
    return page("## Your data is erased", KEPT)


def not_yet_forgotten(delay: NotYetErased) -> Screen:
    """Says how far the erasure has come, and no further."""
    if not delay.has_begun:
        return page(
            f"## Nothing is erased yet\nI could not begin, because {delay.trouble}. I will keep "
            "trying, but I could not write your request down, so I lose it if I am restarted "
            "first. Ask again later to be sure.",
            Row([Button("Try again now", Forget(), Style.DANGER)]),
        )
    done = (
        "You are off every board, but some of your data is still stored"
        if delay.rows_remain
        else "Your games and results are gone, but traces of your data are still in my files"
    )
    return page(
        f"## Your data is being erased\n{done}, because {delay.trouble}. "
        "I will finish by myself as soon as I can, even after a restart.",
        KEPT,
    )


def not_forgotten(called_off: bool) -> Screen:
    if called_off:
        return page("Nothing was erased.")
    return page("The erasure that you confirmed earlier has begun, and cannot be taken back.")
