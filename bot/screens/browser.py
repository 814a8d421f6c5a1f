"""The way from a table in Discord to the same table in a browser."""

from bot.actions.browser import OpenInBrowser
from bot.model.days import moment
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


def link_page(link: Link) -> Screen:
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
    )
