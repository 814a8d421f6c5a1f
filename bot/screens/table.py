"""A game in progress: its status, its picture and its controls."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.actions.assist import BackToWinnable, FollowHint, Hint, Rescue, StartCoach
from bot.actions.play import (
    AskToResign,
    BackToTable,
    Choose,
    Finish,
    NextPlayable,
    OpenGoBack,
    OpenMenu,
    PlayMove,
    Redo,
    Restart,
    Tidy,
    Undo,
)
from bot.model.saved_game import SavedGame
from bot.render.scene import Scene
from bot.screens import status
from bot.screens.moves import other_moves
from bot.screens.screen import Block, Button, Cards, Row, Screen, Select, Style
from bot.screens.table_view import scene_of, table_view, with_news
from engine.controls.stock import stock_cards
from engine.controls.taps import Tap, best_first, choices
from engine.controls.tidy import can_tidy
from engine.language import Words, say
from engine.notation import write_move, write_pile
from engine.piles import DEAL, DRAW, Move, Pile
from engine.turns import Act


def table(
    saved: SavedGame,
    notice: Words = "",
    *,
    offers: Sequence[Button] = (),
    select: Select | None = None,
    instead: Sequence[Block] = (),
    in_browser: bool = False,
) -> Screen:
    """`select` replaces Other moves, and `instead` all of the controls."""
    game, dead_end = saved.game, saved.dead_end
    verdict, next_steps = _help_on_offer(saved)
    lines = [*status.story(saved, in_browser=in_browser), verdict, notice]
    if dead_end:
        ways_out = say("You can Undo, Restart or Resign.") if game.depth else ""
        lines.append(f"🚧 {dead_end} {ways_out}".rstrip())
        next_steps.append(Button(say("Restart"), Restart(saved.at), enabled=game.depth > 0))
        next_steps.append(Button(say("Resign"), AskToResign(saved.at), Style.DANGER))
    if in_browser and saved.can_finish:
        next_steps.append(_finish(saved))
    if in_browser and select:
        instead = [select, Row([Button(say("Back"), BackToTable(saved.at), Style.MAIN)])]
    stuck = bool(dead_end)
    cards, ways_to_move = (
        _for_browser(saved, stuck=stuck) if in_browser else _for_chat(saved, select, stuck=stuck)
    )
    view = with_news(
        status.headline(saved, with_time=not in_browser),
        [*lines, status.small_print(saved, in_browser=in_browser)],
        cards,
        [] if instead else [Row(buttons) for buttons in (next_steps, offers) if buttons],
    )
    controls = instead or [*ways_to_move, *_last_rows(saved, stuck=stuck, in_browser=in_browser)]
    return Screen([*view, *controls], at=saved.at, in_play=True, race=saved.seat.race)


def _for_chat(saved: SavedGame, select: Select | None, *, stuck: bool) -> tuple[Block, list[Block]]:
    """The cards, and the controls that move them."""
    game = saved.game
    taps, others = choices(game.rules, game.table, compound=True)
    if stuck:
        taps = {pile: tap._replace(sideways=True) for pile, tap in taps.items()}
    stock = stock_cards(game.table, game.rules.shape.draw)
    controls: list[Block] = [
        *_pile_rows(saved, taps),
        *_draw_row(saved, stuck=stuck),
        select or other_moves(Choose(saved.at), game.table, others, bool(taps or others), stock),
    ]
    return table_view(live_scene(saved, taps), as_text=saved.settings.text_mode), controls


def _for_browser(saved: SavedGame, *, stuck: bool) -> tuple[Block, list[Block]]:
    game, shape = saved.game, saved.game.rules.shape
    cards = Cards(
        live_scene(saved, {}),
        best_first(game.rules, game.table, compound=True),
        lambda move: PlayMove(saved.at, write_move(move)),
        from_stock=DEAL if shape.deal else DRAW if shape.draw else None,
        depth=game.depth,
        stopwatch=saved.stopwatch,
        move_is_told=game.last_act in (Act.MOVE, Act.TIDY, Act.UNDO, Act.REDO),
    )
    if not shape.draw:
        return cards, []
    # The cards of the stock cannot be dragged, so their moves are still listed.
    stock = other_moves(
        Choose(saved.at), game.table, [], False, stock_cards(game.table, shape.draw)
    )
    return cards, [*_draw_row(saved, stuck=stuck), stock]


def _help_on_offer(saved: SavedGame) -> tuple[str, list[Button]]:
    """What Rescue has found and can do next, or else the coach who waits to be asked."""
    advice, at = saved.advice, saved.at
    if advice.rescue_failed:
        verdict = "🛟 " + (
            say("This game is lost from here: no way of playing wins.")
            if advice.lost
            else say("I found no way to win from here, though I could not try every way.")
        )
        if advice.way_back:
            go_back = Button(say("Go back to a win"), BackToWinnable(at), Style.MAIN)
            return verdict + " " + say("I can win from an earlier position."), [go_back]
        if saved.game.depth:
            verdict += " " + say("I found no win from any earlier position either.")
        return verdict, []
    if saved.game.last_act is Act.RESCUE:
        return "", [Button(say("Rescue"), Rescue(at), Style.MAIN)]
    if saved.wants_coach and not saved.practice:
        return "", [Button(say("Start coach"), StartCoach(at))]
    return "", []


def live_scene(saved: SavedGame, taps: Mapping[Pile, Tap]) -> Scene:
    game = saved.game
    return replace(scene_of(game.rules, game.table, game.recap), taps=taps, hint=_hint(saved))


def _hint(saved: SavedGame) -> Move | None:
    return next(iter(saved.advice.hint), None) if saved.game.last_act is Act.HINT else None


def _pile_rows(saved: SavedGame, taps: Mapping[Pile, Tap]) -> list[Row]:
    def button(pile: Pile) -> Button:
        tap = taps.get(pile)
        if tap is None:
            return Button(pile.label, PlayMove(saved.at, write_pile(pile)), enabled=False)
        style = Style.PLAIN if tap.sideways else Style.MAIN
        return Button(pile.label, PlayMove(saved.at, write_move(tap.move)), style)

    return [Row([button(pile) for pile in row]) for row in saved.deal.variant.solitaire.buttons]


def _draw_row(saved: SavedGame, *, stuck: bool) -> list[Row]:
    if not saved.game.rules.shape.draw:
        return []
    any_left = bool(saved.game.table.stock or saved.game.table.waste)
    style = Style.PLAIN if stuck else Style.GOOD
    # Translators: A button that turns cards from the stock onto the waste.
    draw = Button(say("Draw"), PlayMove(saved.at, write_move(DRAW)), style, any_left)
    return [Row([draw, Button(say("Next playable"), NextPlayable(saved.at), enabled=any_left)])]


def _finish(saved: SavedGame) -> Button:
    # Translators: A button that plays out the rest of a certain win.
    return Button(say("Finish"), Finish(saved.at), Style.GOOD)


def _last_rows(saved: SavedGame, *, stuck: bool, in_browser: bool) -> list[Row]:
    """A button whose label changes ends its row, so that its new width moves no other."""
    game, at = saved.game, saved.at
    first = [
        Button(say("Undo"), Undo(at), enabled=game.depth > 0),
        Button(say("Redo"), Redo(at), enabled=game.ahead > 0),
    ]
    if game.rules.shape.builds:
        first.append(Button(say("Tidy"), Tidy(at), enabled=can_tidy(game.rules, game.table)))
    if saved.can_finish and not in_browser:
        first.append(_finish(saved))
    elif game.rules.shape.deal:
        deal = PlayMove(at, write_move(DEAL))
        first.append(
            # Translators: A button that puts a new card on every column.
            Button(say("Deal"), deal, Style.GOOD, enabled=game.table.stock > 0 and not stuck)
        )
    hint = Button(say("Hint"), Hint(at), enabled=not stuck)
    second = [
        Button(say("Go back"), OpenGoBack(at), enabled=game.depth > 0 or game.ahead > 0),
        Button(say("Menu"), OpenMenu(at)),
        Button(say("Play hint"), FollowHint(at), Style.GOOD) if _hint(saved) else hint,
    ]
    return [Row(first), Row(second)]
