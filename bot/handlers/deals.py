"""Handlers for the Home screen, and for starting and resuming games."""

from collections.abc import Sequence

from bot.actions.deals import (
    DealGame,
    DealInPublic,
    NewGame,
    OpenHome,
    Play,
    PlayVariant,
    Resume,
    ResumeInPrivate,
)
from bot.handlers.request import ChannelRequest, Private, Publish, Reply, Request
from bot.handlers.router import handles, screen_for
from bot.handlers.show import show
from bot.model.kinds import ORDINARY
from bot.model.saved_game import SavedGame
from bot.model.subjects import OwnTable
from bot.screens.deals import play_button, resume_buttons
from bot.screens.home import home_page
from bot.screens.puzzle_words import WHERE_TO_LEARN
from bot.screens.screen import Button, Row, Screen, Style, Wording
from bot.usecases import daily, deals, home
from bot.usecases.game_access import load_own
from bot.usecases.puzzles import is_newcomer
from engine.games.catalog import SPIDER, Solitaire, Variant
from engine.language import say

MOST_OFFERS = 4


@handles(DealGame)
async def deal_game(request: Request, action: DealGame) -> Reply:
    return await _deal(request, action.variant, action.number)


async def _deal(request: Request, variant: Variant, number: int | None) -> Screen:
    services, player = request.services, request.player
    if replacing := player.agreed.replacing:
        dealt = await deals.already_dealt(services, player.id, variant, number, replacing.game)
        if dealt:
            return await _pick_up(request, dealt)
    is_first = variant.solitaire is SPIDER and await is_newcomer(services, player.id)
    saved = await deals.new_game(services, player, variant, number)
    return await show(request, saved, WHERE_TO_LEARN if is_first else "")


@handles(DealInPublic)
async def deal_in_public(request: ChannelRequest, action: DealInPublic) -> Reply:
    table = await _deal(request, action.variant, action.number)
    assert table.at
    return Publish(OwnTable(table.at.game), in_private=table)


async def resume_command(request: ChannelRequest, solitaire: Solitaire, public: bool) -> Reply:
    games = await deals.to_resume(request.services, request.player.id, solitaire, public=public)
    if not games:
        nothing = say("You have no unfinished game of {game}.", game=solitaire.title)
        return Private(Screen([nothing, Row([play_button(solitaire)])]))
    first, *others = games
    offers = [
        # Translators: {game} reads like "Daily Spider".
        button._replace(label=say("Resume {game}", game=button.label), style=Style.PLAIN)
        for button in resume_buttons(others[:MOST_OFFERS])
    ]
    table = await _pick_up(request, first, offers)
    if public and first.kind.may_be_public:
        return Publish(OwnTable(first.id), in_private=table)
    return Private(table)


@handles(Play)
async def play(request: Request, action: Play) -> Reply:
    if saved := await deals.ordinary_game(request.services, request.player.id, action.solitaire):
        return Private(await _pick_up(request, saved))
    variant = await deals.usual_variant(request.services, request.player.id, action.solitaire)
    return Private(await screen_for(request, DealGame(variant)))


@handles(NewGame)
async def new_game(request: Request, action: NewGame) -> Reply:
    saved = await load_own(request.services, request.player.id, action.at.game)
    variant = saved.deal.variant
    screen = await deal_once(request, variant, after=saved.id)
    if saved.game.outcome or saved.kind is ORDINARY:
        return screen
    kept = say("The game above is kept. This is about your ordinary game.")
    return Private(screen._replace(blocks=[Wording(f"-# {kept}", browser=""), *screen.blocks]))


async def deal_once(request: Request, variant: Variant, after: int) -> Screen:
    """Deal a game, or show the untouched one that the first click of a double click has dealt.

    Only a game with an id greater than `after` is reused.
    """
    if dealt := await deals.already_dealt(
        request.services, request.player.id, variant, None, after
    ):
        return await _pick_up(request, dealt)
    return await screen_for(request, DealGame(variant))


@handles(Resume)
async def resume(request: Request, action: Resume) -> Reply:
    return await _pick_up(
        request, await load_own(request.services, request.player.id, action.at.game)
    )


@handles(ResumeInPrivate)
async def resume_in_private(request: Request, action: ResumeInPrivate) -> Reply:
    saved = await load_own(request.services, request.player.id, action.at.game)
    return Private(await _pick_up(request, saved))


async def _pick_up(request: Request, saved: SavedGame, offers: Sequence[Button] = ()) -> Screen:
    if not saved.game.outcome:
        await deals.pick_up(request.services, saved)
    await daily.count_here(request.services, request.player, saved)
    return await show(request, saved, offers=offers)


@handles(OpenHome)
async def open_home(request: Request, action: OpenHome) -> Reply:
    found = await home.home(request.services, request.player)
    screen = home_page(found, offers_browser=bool(request.services.web_url))
    return Private(screen.reached_by(action))


@handles(PlayVariant)
async def play_variant(request: Request, action: PlayVariant) -> Reply:
    return Private(await deal_once(request, action.variant, after=0))
