"""Boards, badges and a lost daily as a whole channel sees them.

Anyone may press their buttons, so each button answers with a new, private message.
"""

from collections.abc import Mapping

from bot.actions.action import Action
from bot.actions.daily import OpenDaily
from bot.model.periods import Period
from bot.render.words import count, duration
from bot.screens.badges import badges_page
from bot.screens.daily import TODAYS_DEALS
from bot.screens.deals import play_button
from bot.screens.figures import day_name, medal
from bot.screens.leaderboards import PERIODS
from bot.screens.names import plain
from bot.screens.points import BOARDS
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style, page
from bot.store.results import DAILY
from bot.usecases.leaderboards import Leaderboard
from bot.usecases.sharing import LostDaily
from engine.badges import Badge
from engine.catalog import SOLITAIRES

BAR_LENGTH = 10


def with_share(screen: Screen, share: Action) -> Screen:
    """The button joins the page's last row of buttons, if it has one."""
    blocks, button = list(screen.blocks), Button("Share", share, Style.GOOD)
    rows = [(number, block) for number, block in enumerate(blocks) if isinstance(block, Row)]
    if not rows:
        return screen._replace(blocks=[*blocks, Row([button])])
    number, last = rows[-1]
    blocks[number] = Row([*last.buttons, button])
    return screen._replace(blocks=blocks)


def shared_board(key: str, period: Period, board: Leaderboard, name: str) -> Screen:
    lines = [f"{medal(row.place)} **{plain(row.name)}** · {row.points:,}" for row in board.rows]
    play = TODAYS_DEALS if key == DAILY else play_button(SOLITAIRES[key], f"Play {BOARDS[key]}")
    return page(
        "\n".join([f"## {BOARDS[key]} · {PERIODS[period].lower()}", *lines]),
        f"-# {count(board.players, 'player')} · shared by {plain(name)}",
        Row([play]),
    )


def shared_badges(name: str, progress: Mapping[Badge, int], *, as_text: bool) -> Screen:
    earned = [badge.name for badge, done in progress.items() if done == badge.goal]
    heading = f"🏅 **{plain(name)}** has {len(earned)} of {count(len(progress), 'badge')}"
    body: list[Block] = [", ".join(earned)]
    if not as_text:
        private = badges_page(progress, as_text=False)
        body = [block for block in private.blocks if isinstance(block, Picture)]
    return Screen([heading, *body, Row([TODAYS_DEALS])], framed=as_text)


def shared_loss(name: str, lost: LostDaily) -> Screen:
    """Figures only: no card and no move."""
    saved, day, percent = lost
    solitaire, filled = saved.deal.variant.solitaire, percent * BAR_LENGTH // 100
    moves = count(saved.game.tally.moves, "move")
    return page(
        f"### Daily {solitaire.title} · {day_name(day)}\n"
        f"🏳️ **{plain(name)}** resigned after {duration(saved.seconds)} and {moves}\n"
        f"{'🟩' * filled}{'⬛' * (BAR_LENGTH - filled)} {percent}%",
        Row([Button("Play", OpenDaily(solitaire), Style.MAIN)]),
        "-# Play opens today's deal in private, and starts your clock.",
    )
