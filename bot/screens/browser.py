"""The way from a table in Discord to the same table in a browser."""

from bot.actions.action import Action
from bot.actions.browser import OpenInBrowser
from bot.actions.play import BackToTable
from bot.actions.puzzles import BackToPuzzle
from bot.model.browser import Shown
from bot.model.days import moment
from bot.model.saved_game import Revision
from bot.screens.screen import Button, LinkButton, Row, Screen, page
from bot.usecases.browser import Link
from engine.language import say


def with_way_to_browser(screen: Screen) -> Screen:
    """The button holds no link, which would soon be dead, and would stay for ever in a DM."""
    if screen.at and screen.in_play:
        action = OpenInBrowser(is_puzzle=False, id=screen.at.game)
    elif screen.puzzle and not screen.puzzle.is_over:
        action = OpenInBrowser(is_puzzle=True, id=screen.puzzle.id)
    else:
        return screen
    return screen._replace(blocks=[*screen.blocks, Row([Button(say("Open in browser"), action)])])


def back_to(shown: Shown) -> Action:
    """The action that shows a game or a puzzle as it now stands."""
    return BackToPuzzle(shown.id) if shown.is_puzzle else BackToTable(Revision(shown.id, 0))


def link_page(link: Link, shown: Shown) -> Screen:
    """It takes the place of the table, whose buttons the first move in a browser would outdate."""
    caution = say(
        "Whoever opens this link plays as you, so keep it to yourself. "
        "It can be opened until {time}.",
        time=moment(link.expires_at, "t"),
    )
    return page(
        say(
            "Drag the cards in your browser. It is the same game, so you can come back at any time."
        ),
        LinkButton(say("Open the table"), link.url),
        f"-# {caution}",
        # Translators: A button that shows the table in Discord again.
        Row([Button(say("Back to the table here"), back_to(shown))]),
    )
