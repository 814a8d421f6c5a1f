"""Starting and resuming games, by command or by button."""

from collections.abc import Sequence

from bot.model.saved_game import SavedGame, Slot
from bot.screens.figures import day_name
from bot.screens.help import play_button
from bot.screens.menu import ask_to_replace
from bot.screens.screen import Button, Row, Screen, at
from bot.screens.table import table
from bot.ui.request import Post, Reply, Request
from bot.ui.router import Controls
from bot.ui.show import show
from bot.usecases import daily, deals
from bot.usecases.deals import WouldReplace
from bot.usecases.game_access import Click, load_own
from engine.catalog import SOLITAIRES, VARIANTS, Solitaire, Variant

MOST_OFFERS = 4

controls = Controls()


async def new(
    request: Request, variant: Variant, number: int | None = None, replacing: Click | None = None
) -> Screen:
    try:
        saved = await deals.new_game(request.services, request.player, variant, number, replacing)
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, "replace", variant.key, number or 0)
    return table(saved)


async def resume(request: Request, solitaire: Solitaire, public: bool) -> Post:
    games = await deals.under_way(request.services, request.player.id, solitaire)
    if not games:
        nothing = f"You have no unfinished game of {solitaire.title}."
        return Post(Screen([nothing, Row([play_button(solitaire)])]))
    first, *others = games
    offers = [Button(f"Resume {_kind(saved)}", at(saved, "open")) for saved in others[:MOST_OFFERS]]
    return Post(await _pick_up(request, first, offers), public and first.seat.slot is Slot.ORDINARY)


@controls.on("play")
async def play(request: Request, key: str) -> Reply:
    """The Play button, which anyone may press: their own game, or else a new one."""
    solitaire = SOLITAIRES[key]
    if saved := await _ordinary(request, solitaire):
        return Post(await _pick_up(request, saved))
    variant = await deals.usual_variant(request.services, request.player.id, solitaire)
    return Post(await new(request, variant))


@controls.on("again")
async def again(request: Request, click: Click) -> Reply:
    saved = await load_own(request.services, click.player, click.game)
    variant = saved.deal.variant
    screen = await _already_dealt(request, click, variant, 0) or await new(request, variant)
    if saved.game.outcome or saved.seat.slot is Slot.ORDINARY:
        return screen
    kept = f"Your {_kind(saved)} is kept, above. This is about your ordinary game."
    return Post(screen._replace(blocks=[f"-# {kept}", *screen.blocks]))


@controls.on("replace")
async def replace(request: Request, click: Click, key: str, number: int) -> Reply:
    await load_own(request.services, click.player, click.game)
    variant = VARIANTS[key]
    dealt = await _already_dealt(request, click, variant, number)
    return dealt or await new(request, variant, number or None, replacing=click)


@controls.on("resume")
async def resume_here(request: Request, click: Click) -> Screen:
    saved = await load_own(request.services, click.player, click.game)
    return await _pick_up(request, saved)


@controls.on("open")
async def resume_in_private(request: Request, click: Click) -> Reply:
    return Post(await resume_here(request, click))


async def _pick_up(request: Request, saved: SavedGame, offers: Sequence[Button] = ()) -> Screen:
    if not saved.game.outcome:
        await deals.pick_up(request.services, saved)
    await daily.count_here(request.services, request.player, saved)
    return await show(request, saved, offers=offers)


async def _already_dealt(
    request: Request, click: Click, variant: Variant, number: int
) -> Screen | None:
    """The second half of a doubled click is shown the game that the first half dealt."""
    saved = await _ordinary(request, variant.solitaire)
    if saved is None or saved.id <= click.game or saved.game.tally.moves:
        return None
    options = await deals.options_for(request.services, request.player.id, variant, number or None)
    deal = saved.deal
    as_asked = (deal.variant, deal.options, saved.shown_number or 0) == (variant, options, number)
    return await _pick_up(request, saved) if as_asked else None


async def _ordinary(request: Request, solitaire: Solitaire) -> SavedGame | None:
    games = await deals.under_way(request.services, request.player.id, solitaire)
    return next((saved for saved in games if saved.seat.slot is Slot.ORDINARY), None)


def _kind(saved: SavedGame) -> str:
    if saved.seat.day:
        return f"daily of {day_name(saved.seat.day)}"
    return "challenge" if saved.seat.challenge else "practice game"
