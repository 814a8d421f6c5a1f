"""The screen of a game in progress: its status, its cards and its controls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.actions.assist import BackToWinnable, FollowHint, Hint, Rescue, StartCoach
from bot.actions.play import (
    AskToResign,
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
from bot.screens.screen import Block, Button, CardTable, Controls, Row, Screen, Select, Style
from bot.screens.table_view import scene_of
from engine.controls.tidy import can_tidy
from engine.language import Words, say
from engine.notation import write_move
from engine.piles import DEAL, DRAW, Move
from engine.turns import Act


def table(
    saved: SavedGame,
    notice: Words = "",
    *,
    offers: Sequence[Button] = (),
    select: Select | None = None,
    instead: Sequence[Block] = (),
) -> Screen:
    """Return the screen of an unfinished game.

    `offers` are extra buttons. `select` replaces the Other moves list, and `instead` replaces all
    of the controls.
    """
    game, dead_end = saved.game, saved.dead_end
    verdict, next_steps = _help_on_offer(saved)
    lines = [*status.story(saved), verdict, notice]
    if dead_end:
        remedies = say("You can Undo, Restart or Resign.") if game.depth else ""
        lines.append(f"🚧 {dead_end} {remedies}".rstrip())
        next_steps.append(Button(say("Restart"), Restart(saved.at), enabled=game.depth > 0))
        next_steps.append(Button(say("Resign"), AskToResign(saved.at), Style.DANGER))
    cards = CardTable(
        status.title(saved),
        live_scene(saved),
        saved.settings.text_mode,
        facts=status.facts(saved),
        stopwatch=saved.stopwatch,
        news=[*lines, *status.small_print(saved)],
        move_is_told=game.last_act in (Act.MOVE, Act.TIDY, Act.UNDO, Act.REDO),
        offers=[] if instead else [Row(buttons) for buttons in (next_steps, offers) if buttons],
        play=_play(saved, stuck=bool(dead_end))._replace(select=select, question=instead),
    )
    return Screen([cards], at=saved.at, in_play=True, race=saved.seat.race)


def _play(saved: SavedGame, *, stuck: bool) -> Controls:
    game, shape = saved.game, saved.game.rules.shape
    # Translators: A button that plays out the rest of a certain win.
    finish = Button(say("Finish"), Finish(saved.at), Style.GOOD) if saved.can_finish else None
    return Controls(
        game.rules,
        saved.deal.variant.solitaire.buttons,
        partial(PlayMove, saved.at),
        Choose(saved.at),
        _last_rows(saved, stuck=stuck),
        game.depth,
        with_stacks=True,
        from_stock=DEAL if shape.deal else DRAW if shape.draw else None,
        stock_buttons=_draw_row(saved, stuck=stuck),
        finish=finish,
        is_dead_end=stuck,
    )


def _help_on_offer(saved: SavedGame) -> tuple[str, list[Button]]:
    """Return the message of a failed Rescue, if any, and the help button to offer next.

    The button is Go back to a win, another Rescue, or Start coach.
    """
    advice, at = saved.advice, saved.at
    if advice.rescue_failed:
        verdict = "🛟 " + (
            say("This game is lost from here: no way of playing wins.")
            if advice.lost
            else say("I found no way to win from here, though I could not try every way.")
        )
        if advice.undos_to_win:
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


def live_scene(saved: SavedGame) -> Scene:
    game = saved.game
    return replace(scene_of(game.rules, game.table, game.recap), hint=_hint(saved))


def _hint(saved: SavedGame) -> Move | None:
    return next(iter(saved.advice.hint), None) if saved.game.last_act is Act.HINT else None


def _draw_row(saved: SavedGame, *, stuck: bool) -> list[Row]:
    if not saved.game.rules.shape.draw:
        return []
    any_left = bool(saved.game.table.stock or saved.game.table.waste)
    style = Style.PLAIN if stuck else Style.GOOD
    # Translators: A button that turns cards from the stock onto the waste.
    draw = Button(say("Draw"), PlayMove(saved.at, write_move(DRAW)), style, any_left)
    return [Row([draw, Button(say("Next playable"), NextPlayable(saved.at), enabled=any_left)])]


def _last_rows(saved: SavedGame, *, stuck: bool) -> list[Row]:
    """Return the two bottom rows of buttons.

    Hint changes its label, so it comes last in its row, where a new width moves no other button.
    """
    game, at = saved.game, saved.at
    first = [
        Button(say("Undo"), Undo(at), enabled=game.depth > 0),
        Button(say("Redo"), Redo(at), enabled=game.ahead > 0),
    ]
    if game.rules.shape.builds:
        first.append(Button(say("Tidy"), Tidy(at), enabled=can_tidy(game.rules, game.table)))
    if game.rules.shape.deal:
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
