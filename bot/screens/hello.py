"""What the bot says when it joins a server."""

from bot.actions.daily import ShowDailies
from bot.screens.daily_post_setup import post_here_button
from bot.screens.deals import play_button
from bot.screens.screen import Button, Divider, Row, Screen, page
from engine.games.catalog import SOLITAIRES


def hello() -> Screen:
    play = [play_button(each, f"Play {each.title}") for each in SOLITAIRES.values()]
    return page(
        "## Hello! I deal solitaire\n"
        "Press a button to play. Only you see your table, and it is saved after every move. "
        "`/solitaire play` has everything else.",
        Row([*play, Button("Today's deals", ShowDailies())]),
        Divider(),
        "**For admins:** I can post the puzzle and the deals here once a day, with who has "
        "won, and each month's honours. Otherwise I post only when someone asks me to.",
        Row([post_here_button()]),
    )
