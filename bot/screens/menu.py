"""The Menu under a table, and the questions that are asked before anything is lost."""

from bot.actions.action import Action
from bot.actions.assist import ConfirmRescue, Rescue
from bot.actions.deals import NewGame, Resume
from bot.actions.help import OpenHelp
from bot.actions.play import (
    AskForNumber,
    AskToResign,
    BackToTable,
    OpenTyping,
    PlayTyped,
    Resign,
    Restart,
    RevealNumber,
)
from bot.actions.settings import OpenSettings
from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens import status
from bot.screens.deals import HOME
from bot.screens.points import price_of_rescue
from bot.screens.screen import Block, Button, Form, Row, Screen, Style, page
from bot.screens.table import table


def menu(saved: SavedGame) -> Screen:
    solitaire = saved.deal.variant.solitaire
    rows = [
        [
            Button("Rescue", Rescue(saved.at), Style.MAIN),
            Button("Restart", Restart(saved.at), enabled=saved.game.depth > 0),
            Button("Resign", AskToResign(saved.at), Style.DANGER),
        ],
        [Button("Type moves", OpenTyping(saved.at)), Button("Deal number", AskForNumber(saved.at))],
        [Button("New game", NewGame(saved.at)), Button("Settings", OpenSettings()), HOME],
        [Button("Help", OpenHelp(solitaire.key)), _back(saved)],
    ]
    draws = ", not counting draws" * bool(saved.game.rules.shape.draw)
    about = f"Rescue sees every card and plays five moves towards a win{draws}."
    if price := price_of_rescue(saved):
        about += f" It {price}."
    # Until the first move, the table itself gives the basics.
    notes = [about, *status.basics(saved)] if saved.game.tally.moves else [about]
    blocks: list[Block] = [status.small(notes), *map(Row, rows)]
    return table(saved, instead=blocks)


def ask_to_resign(saved: SavedGame) -> Screen:
    return _ask(
        saved,
        f"**Resign this game?** That {_cost_of_ending(saved)}.",
        Button("Resign", Resign(saved.at), Style.DANGER),
    )


def ask_to_rescue(saved: SavedGame) -> Screen:
    return _ask(
        saved,
        f"**Use Rescue?** It {price_of_rescue(saved)}, even if it finds no way to win.",
        Button("Use Rescue", ConfirmRescue(saved.at), Style.DANGER),
    )


def ask_to_reveal(saved: SavedGame) -> Screen:
    return _ask(
        saved,
        "**Show the deal number now?** It gives away every card, so this game becomes practice "
        "and earns no points. It is shown for free when the game ends.",
        Button("Show deal number", RevealNumber(saved.at), Style.DANGER),
    )


def ask_to_replace(current: SavedGame, replace: Action) -> Screen:
    """`replace` gives up the current game and starts the new one."""
    noun, title, moves = current.kind.noun, current.deal.variant.title, current.game.tally.moves
    start = Button("Start new game", replace, Style.DANGER)
    return page(
        f"You have an unfinished {noun}: **{title}**, {count(moves, 'move')}. "
        f"Starting another {noun} ends it, which {_cost_of_ending(current)}.",
        Row([start, Button("Resume", Resume(current.at), Style.MAIN)]),
    )


def typing_form(saved: SavedGame) -> Form:
    example = saved.deal.variant.solitaire.example
    return Form("Type moves", PlayTyped(saved.at), "Moves, in order", f"For example: {example}")


def _cost_of_ending(saved: SavedGame) -> str:
    costs = [
        "counts as a loss" if saved.is_played else "",
        "uses up your attempt" if saved.kind.one_attempt else "",
        "cannot be taken back",
    ]
    return " and ".join([cost for cost in costs if cost][:2])


def _ask(saved: SavedGame, question: str, yes: Button) -> Screen:
    return table(saved, instead=[question, Row([yes, _back(saved)])])


def _back(saved: SavedGame) -> Button:
    return Button("Back", BackToTable(saved.at), Style.MAIN)
