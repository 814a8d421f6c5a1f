"""Boards and badges as a whole channel sees them.

Anyone may press their buttons, so each button answers with a new, private message.
"""

from collections.abc import Mapping

from bot.actions.action import Action
from bot.model.boards import DAILY_BOARD
from bot.render.words import count
from bot.screens.badges import badges_page
from bot.screens.daily import todays_deals_button
from bot.screens.deals import home_button, play_button
from bot.screens.figures import medal
from bot.screens.leaderboards import span_name
from bot.screens.names import plain
from bot.screens.points import BOARDS
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style, page
from bot.usecases.leaderboards import Leaderboard
from engine.games.catalog import SOLITAIRES
from engine.scoring.badges import Badge


def taken_down() -> Screen:
    return Screen(["This post has been taken down.", Row([home_button()])])


def with_share(screen: Screen, share: Action) -> Screen:
    """The button joins the page's last row of buttons, if it has one."""
    blocks, button = list(screen.blocks), Button("Share", share, Style.GOOD)
    rows = [(number, block) for number, block in enumerate(blocks) if isinstance(block, Row)]
    if not rows:
        return screen._replace(blocks=[*blocks, Row([button])])
    number, last = rows[-1]
    blocks[number] = Row([*last.buttons, button])
    return screen._replace(blocks=blocks)


def shared_board(key: str, board: Leaderboard, name: str | None) -> Screen:
    sharer = f" · shared by {plain(name)}" if name else ""
    lines = [f"{medal(row.place)} **{plain(row.name)}** · {row.points:,}" for row in board.rows]
    play = (
        todays_deals_button()
        if key == DAILY_BOARD
        else play_button(SOLITAIRES[key], f"Play {BOARDS[key]}")
    )
    screen = page(
        "\n".join([f"## {BOARDS[key]} · {span_name(board.span)}", *lines]),
        f"-# {count(board.players, 'player')}{sharer}",
        Row([play]),
    )
    return screen._replace(names=[row.player for row in board.rows])


def shared_badges(name: str, progress: Mapping[Badge, int], *, as_text: bool) -> Screen:
    earned = [str(badge.name) for badge, done in progress.items() if done == badge.goal]
    heading = f"🏅 **{plain(name)}** has {len(earned)} of {count(len(progress), 'badge')}"
    body: list[Block] = [", ".join(earned)]
    if not as_text:
        private = badges_page(progress, as_text=False)
        body = [block for block in private.blocks if isinstance(block, Picture)]
    return Screen([heading, *body, Row([todays_deals_button()])], framed=as_text)
