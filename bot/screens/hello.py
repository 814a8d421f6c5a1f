"""What the bot says when it joins a server."""

from bot.actions.daily import ShowDailies
from bot.screens.daily_post_setup import post_here_button
from bot.screens.deals import play_button
from bot.screens.screen import Button, Divider, Row, Screen, page
from engine.games.catalog import SOLITAIRES
from engine.language import say


def hello() -> Screen:
    play = [play_button(each, say("Play {game}", game=each.title)) for each in SOLITAIRES.values()]
    greeting = say("Hello! I deal solitaire")
    how = say(
        "Press a button to play. Only you see your table, and it is saved after every move. "
        "`/solitaire play` has everything else."
    )
    return page(
        f"## {greeting}\n{how}",
        Row([*play, Button(say("Today's deals"), ShowDailies())]),
        Divider(),
        say(
            "**For admins:** I can post the puzzle and the deals here once a day, with who has "
            "won, and each month's honours. Otherwise I post only when someone asks me to."
        ),
        Row([post_here_button()]),
    )
