"""The Menu under a table, and the questions that are asked before anything is lost."""

from bot.model.saved_game import SavedGame
from bot.render.words import count
from bot.screens import status
from bot.screens.screen import Block, Button, Form, Row, Screen, Style, action, at, page
from bot.screens.table import table


def menu(saved: SavedGame) -> Screen:
    solitaire = saved.deal.variant.solitaire
    rows = [
        [
            Button("Rescue", at(saved, "rescue"), Style.MAIN),
            Button("Restart", at(saved, "restart"), enabled=saved.game.depth > 0),
            Button("Resign", at(saved, "ask-resign"), Style.DANGER),
        ],
        [Button("Type moves", at(saved, "type")), Button("Deal number", at(saved, "ask-number"))],
        [
            Button("New game", at(saved, "again")),
            Button("Help", action("help", solitaire.key)),
            _back(saved),
        ],
    ]
    about = "Rescue sees every card and plays five moves towards a win."
    if cost := status.cost_of_help(saved):
        about += f" Using it {cost}."
    blocks: list[Block] = [*map(Row, rows), f"-# {about}"]
    return table(saved, instead=blocks)


def ask_to_resign(saved: SavedGame) -> Screen:
    return _ask(
        saved,
        f"**Resign this game?** That {_cost_of_ending(saved)}.",
        Button("Resign", at(saved, "resign"), Style.DANGER),
    )


def ask_to_reveal(saved: SavedGame) -> Screen:
    return _ask(
        saved,
        "**Show the deal number now?** It gives away every card, so this game becomes practice "
        "and earns no points. It is shown for free when the game ends.",
        Button("Show deal number", at(saved, "number"), Style.DANGER),
    )


def ask_to_replace(current: SavedGame, verb: str, *arguments: object) -> Screen:
    """`verb` starts the new game, given the one that is being given up."""
    moves = current.game.tally.moves
    start = Button("Start new game", at(current, verb, *arguments), Style.DANGER)
    return page(
        f"You have an unfinished game: **{status.title(current)}**, {count(moves, 'move')}. "
        f"Starting another ends it, which {_cost_of_ending(current)}.",
        Row([start, Button("Resume", at(current, "resume"), Style.MAIN)]),
    )


def typing_form(saved: SavedGame) -> Form:
    example = saved.deal.variant.solitaire.example
    return Form("Type moves", at(saved, "typed"), "Moves, in order", f"For example: {example}")


def _cost_of_ending(saved: SavedGame) -> str:
    seat = saved.seat
    costs = [
        "counts as a loss" if saved.game.tally.moves and seat.is_whole_game else "",
        "uses up your attempt" if seat.day or seat.challenge else "",
        "cannot be taken back",
    ]
    return " and ".join([cost for cost in costs if cost][:2])


def _ask(saved: SavedGame, question: str, yes: Button) -> Screen:
    return table(saved, instead=[question, Row([yes, _back(saved)])])


def _back(saved: SavedGame) -> Button:
    return Button("Back", at(saved, "back"), Style.MAIN)
