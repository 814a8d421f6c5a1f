"""The pages that give a link to the browser, and the words that say who is signed in there."""

from bot.actions.action import Action
from bot.actions.play import BackToTable
from bot.actions.puzzles import BackToPuzzle
from bot.model.browser import GameOrPuzzle
from bot.model.days import moment
from bot.model.saved_game import Revision
from bot.screens.names import plain
from bot.screens.screen import Button, LinkButton, Row, Screen, page
from bot.usecases.browser import Link
from bot.usecases.services import Player
from engine.language import say


def back_to(shown: GameOrPuzzle) -> Action:
    """The action that shows a game or a puzzle as it now stands."""
    return BackToPuzzle(shown.id) if shown.is_puzzle else BackToTable(Revision(shown.id, 0))


def table_link_page(link: Link, shown: GameOrPuzzle) -> Screen:
    """Build the page with a link that opens a game or puzzle in the browser.

    It replaces the table in Discord, whose buttons would be stale after a move in the browser.
    """
    return page(
        say(
            "Drag the cards in your browser. It is the same game, so you can come back at any time."
        ),
        LinkButton(say("Open the table"), link.url),
        _caution(link),
        # Translators: A button that shows the table in Discord again.
        Row([Button(say("Back to the table here"), back_to(shown))]),
    )


def home_link_page(link: Link) -> Screen:
    return page(
        say("Your games, the dailies and your reviews are all in the browser, with cards to drag."),
        LinkButton(say("Open Home"), link.url),
        _caution(link),
    )


def signed_in_as(player: Player, server_name: str) -> str:
    name = plain(player.name)
    if player.guild is None:
        return say("Signed in as **{name}**. Games dealt here count in no server.", name=name)
    return say(
        "Signed in as **{name}**. Games dealt here count in **{server}**.",
        name=name,
        server=plain(server_name),
    )


def _caution(link: Link) -> str:
    return "-# " + say(
        "Whoever opens this link stays signed in as you, so keep it to yourself. "
        "It can be opened until {time}.",
        time=moment(link.expires_at, "t"),
    )
