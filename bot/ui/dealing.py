"""Starting and resuming games, by command or by button."""

from collections.abc import Sequence

from bot import daily, deals
from bot.deals import WouldReplace
from bot.screens.figures import day_name
from bot.screens.help import play_button
from bot.screens.menu import ask_to_replace
from bot.screens.screen import Button, Row, Screen, at
from bot.screens.table import table
from bot.sitting import Click, look
from bot.store.saved import SavedGame, Slot
from bot.ui.controls import Controls
from bot.ui.show import show
from bot.ui.visit import Post, Reply, Visit
from engine.catalog import SOLITAIRES, VARIANTS, Solitaire, Variant

MOST_OFFERS = 4

controls = Controls()


async def new(
    visit: Visit, variant: Variant, number: int | None = None, replacing: Click | None = None
) -> Screen:
    try:
        saved = await deals.new_game(visit.services, visit.player, variant, number, replacing)
    except WouldReplace as conflict:
        return ask_to_replace(conflict.current, "replace", variant.key, number or 0)
    return table(saved)


async def resume(visit: Visit, solitaire: Solitaire, public: bool) -> Post:
    games = await deals.under_way(visit.services, visit.player.id, solitaire)
    if not games:
        nothing = f"You have no unfinished game of {solitaire.title}."
        return Post(Screen([nothing, Row([play_button(solitaire)])]))
    first, *others = games
    offers = [Button(f"Resume {_kind(saved)}", at(saved, "open")) for saved in others[:MOST_OFFERS]]
    return Post(await _pick_up(visit, first, offers), public and first.seat.slot is Slot.ORDINARY)


@controls.on("play")
async def play(visit: Visit, key: str) -> Reply:
    """The Play button, which anyone may press: their own game, or else a new one."""
    solitaire = SOLITAIRES[key]
    if saved := await _ordinary(visit, solitaire):
        return Post(await _pick_up(visit, saved))
    variant = await deals.usual_variant(visit.services, visit.player.id, solitaire)
    return Post(await new(visit, variant))


@controls.on("again")
async def again(visit: Visit, click: Click) -> Reply:
    saved = await look(visit.services, click.player, click.game)
    variant = saved.deal.variant
    screen = await _already_dealt(visit, click, variant, 0) or await new(visit, variant)
    if saved.game.outcome or saved.seat.slot is Slot.ORDINARY:
        return screen
    kept = f"Your {_kind(saved)} is kept, above. This is about your ordinary game."
    return Post(screen._replace(blocks=[f"-# {kept}", *screen.blocks]))


@controls.on("replace")
async def replace(visit: Visit, click: Click, key: str, number: int) -> Reply:
    await look(visit.services, click.player, click.game)
    variant = VARIANTS[key]
    dealt = await _already_dealt(visit, click, variant, number)
    return dealt or await new(visit, variant, number or None, replacing=click)


@controls.on("resume")
async def resume_here(visit: Visit, click: Click) -> Screen:
    saved = await look(visit.services, click.player, click.game)
    return await _pick_up(visit, saved)


@controls.on("open")
async def resume_in_private(visit: Visit, click: Click) -> Reply:
    return Post(await resume_here(visit, click))


async def _pick_up(visit: Visit, saved: SavedGame, offers: Sequence[Button] = ()) -> Screen:
    if not saved.game.outcome:
        await deals.pick_up(visit.services, saved)
    await daily.count_here(visit.services, visit.player, saved)
    return await show(visit, saved, offers=offers)


async def _already_dealt(
    visit: Visit, click: Click, variant: Variant, number: int
) -> Screen | None:
    """The second half of a doubled click is shown the game that the first half dealt."""
    saved = await _ordinary(visit, variant.solitaire)
    if saved is None or saved.id <= click.game or saved.game.tally.moves:
        return None
    options = await deals.options_for(visit.services, visit.player.id, variant, number or None)
    deal = saved.deal
    as_asked = (deal.variant, deal.options, saved.shown_number or 0) == (variant, options, number)
    return await _pick_up(visit, saved) if as_asked else None


async def _ordinary(visit: Visit, solitaire: Solitaire) -> SavedGame | None:
    games = await deals.under_way(visit.services, visit.player.id, solitaire)
    return next((saved for saved in games if saved.seat.slot is Slot.ORDINARY), None)


def _kind(saved: SavedGame) -> str:
    if saved.seat.day:
        return f"daily of {day_name(saved.seat.day)}"
    return "challenge" if saved.seat.challenge else "practice game"
