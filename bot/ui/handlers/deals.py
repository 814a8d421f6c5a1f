"""Starting and resuming games, by command or by button."""

import dataclasses
from collections.abc import Sequence

from bot.actions.deals import NewGame, Play, Replace, Resume, ResumeInPrivate, Start
from bot.model.kinds import ORDINARY
from bot.model.posts import A_TABLE
from bot.model.saved_game import SavedGame
from bot.screens.deals import play_button, resume_buttons
from bot.screens.menu import ask_to_replace
from bot.screens.puzzle_words import WHERE_TO_LEARN
from bot.screens.screen import Button, Row, Screen, Style
from bot.screens.table import table
from bot.ui.request import Post, Reply, Request
from bot.ui.router import act, handles
from bot.ui.show import show
from bot.usecases import daily, deals
from bot.usecases.deals import WouldReplace
from bot.usecases.game_access import Click, load_own
from bot.usecases.lessons import is_newcomer
from engine.catalog import SPIDER, Solitaire, Variant

MOST_OFFERS = 4


async def new(
    request: Request, variant: Variant, number: int | None = None, replacing: Click | None = None
) -> Screen:
    is_first = variant.solitaire is SPIDER and await is_newcomer(
        request.services, request.player.id
    )
    try:
        saved = await deals.new_game(request.services, request.player, variant, number, replacing)
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, Replace(conflict.current.at, variant, number or 0))
    return table(saved, WHERE_TO_LEARN if is_first else "")


async def resume_command(request: Request, solitaire: Solitaire, public: bool) -> Post:
    games = await deals.under_way(request.services, request.player.id, solitaire)
    if not games:
        nothing = f"You have no unfinished game of {solitaire.title}."
        return Post(Screen([nothing, Row([play_button(solitaire)])]))
    first, *others = games
    offers = [
        button._replace(label=f"Resume {button.label}", style=Style.PLAIN)
        for button in resume_buttons(others[:MOST_OFFERS], request.services.clock())
    ]
    about = A_TABLE if public and first.kind.may_be_public else None
    return Post(await _pick_up(request, first, offers), about)


@handles(Play)
async def play(request: Request, action: Play) -> Reply:
    if saved := await deals.ordinary_game(request.services, request.player.id, action.solitaire):
        return Post(await _pick_up(request, saved))
    variant = await deals.usual_variant(request.services, request.player.id, action.solitaire)
    return Post(await new(request, variant))


@handles(NewGame)
async def new_game(request: Request, action: NewGame) -> Reply:
    saved = await load_own(request.services, request.player.id, action.at.game)
    variant = saved.deal.variant
    dealt = await deals.already_dealt(request.services, request.click(action.at), variant, None)
    screen = await (_pick_up(request, dealt) if dealt else new(request, variant))
    if saved.game.outcome or saved.kind is ORDINARY:
        return screen
    kept = f"Your {saved.kind.noun} is kept, above. This is about your ordinary game."
    return Post(screen._replace(blocks=[f"-# {kept}", *screen.blocks]))


@handles(Replace)
async def replace(request: Request, action: Replace) -> Reply:
    click, number = request.click(action.at), action.number or None
    await load_own(request.services, click.player, click.game)
    if dealt := await deals.already_dealt(request.services, click, action.variant, number):
        return await _pick_up(request, dealt)
    return await new(request, action.variant, number, replacing=click)


@handles(Start)
async def start(request: Request, action: Start) -> Reply:
    """The table takes the place of the welcome."""
    welcomed = dataclasses.replace(request, player=request.player._replace(welcomed=True))
    reply = await act(welcomed, action.asked)
    return reply.screen if isinstance(reply, Post) else reply


@handles(Resume)
async def resume(request: Request, action: Resume) -> Reply:
    return await _pick_up(
        request, await load_own(request.services, request.player.id, action.at.game)
    )


@handles(ResumeInPrivate)
async def resume_in_private(request: Request, action: ResumeInPrivate) -> Reply:
    saved = await load_own(request.services, request.player.id, action.at.game)
    return Post(await _pick_up(request, saved))


async def _pick_up(request: Request, saved: SavedGame, offers: Sequence[Button] = ()) -> Screen:
    if not saved.game.outcome:
        await deals.pick_up(request.services, saved)
    await daily.count_here(request.services, request.player, saved)
    return await show(request, saved, offers=offers)
