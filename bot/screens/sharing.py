"""The public posts of a leaderboard or of a player's badges, and the Share button.

Anyone may press a post's buttons, so each button answers with a new, private message.
"""

from collections.abc import Mapping

from bot.actions.action import Action
from bot.screens.badges import badges_page
from bot.screens.daily import todays_deals_button
from bot.screens.figures import medal
from bot.screens.leaderboards import board_play_button, span_name
from bot.screens.names import Names, plain
from bot.screens.points import BOARDS
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style, page
from bot.usecases.leaderboards import Leaderboard
from engine.language import number, say, say_plural
from engine.scoring.badges import Badge


def with_share(screen: Screen, share: Action) -> Screen:
    """Add a Share button to the screen's last row of buttons, or in a new row if it has none."""
    blocks, button = list(screen.blocks), Button(say("Share"), share, Style.GOOD)
    rows = [(index, block) for index, block in enumerate(blocks) if isinstance(block, Row)]
    if not rows:
        return screen._replace(blocks=[*blocks, Row([button])])
    index, last = rows[-1]
    blocks[index] = Row([*last.buttons, button])
    return screen._replace(blocks=blocks)


def shared_board(key: str, board: Leaderboard, sharer: int | None, name: str | None) -> Screen:
    names = Names()
    facts = [say_plural("{n} player", "{n} players", board.players)]
    if sharer and name:
        facts.append(say("shared by {name}", name=plain(names.note(sharer, name))))
    lines = [
        f"{medal(row.place)} **{plain(names.note(row.player, row.name))}** · {number(row.points)}"
        for row in board.rows
    ]
    screen = page(
        "\n".join([f"## {BOARDS[key]} · {span_name(board.span)}", *lines]),
        f"-# {' · '.join(facts)}",
        Row([board_play_button(key)]),
    )
    return screen._replace(names=names.players)


def shared_badges(name: str, progress: Mapping[Badge, int], *, as_text: bool) -> Screen:
    earned = [str(badge.name) for badge, done in progress.items() if done == badge.goal]
    heading = "🏅 " + say_plural(
        "**{name}** has {earned} of {n} badge",
        "**{name}** has {earned} of {n} badges",
        len(progress),
        name=plain(name),
        earned=len(earned),
    )
    body: list[Block] = [", ".join(earned)]
    if not as_text:
        private = badges_page(progress, as_text=False)
        body = [block for block in private.blocks if isinstance(block, Picture)]
    return Screen([heading, *body, Row([todays_deals_button()])], framed=as_text)
