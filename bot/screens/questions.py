"""What the bot asks before a clock starts or anything is lost, and the way to say yes."""

from bot.actions.action import Action
from bot.actions.answers import ReplaceGame, StartClock, TakeHelp
from bot.actions.deals import PlayVariant, Resume
from bot.actions.help import OpenHelp
from bot.actions.play import Resign
from bot.model.saved_game import SavedGame, Seat
from bot.render.words import count
from bot.screens.deals import learn_button
from bot.screens.fair_play import TAKE_HELP
from bot.screens.menu import back
from bot.screens.screen import Button, Row, Screen, Style, page
from bot.screens.table import table
from engine.games.catalog import SPIDER, Variant


def welcome(seat: Seat, variant: Variant, asked: Action) -> Screen:
    """For someone who has never played this solitaire."""
    solitaire = variant.solitaire
    learn = (
        learn_button()
        if solitaire is SPIDER
        else learn_button()._replace(action=OpenHelp(solitaire.key))
    )
    easiest, *harder = solitaire.variants
    easy = Button("Easy game" if harder else "Warm-up game", PlayVariant(easiest))
    closing = f"Ranking closes <t:{seat.closes_at:.0f}:R>. " if seat.closes_at else ""
    return page(
        f"### New to {solitaire.title}?\n**Goal.** {solitaire.goal}",
        "**Start** deals the cards and starts your clock. You get one attempt. "
        "The quickest win comes first.",
        Row([learn, easy, Button("Start", StartClock(asked), Style.MAIN)]),
        f"-# {closing}Learning or playing another game first does not use up your attempt.",
    )


def ask_to_take_help(saved: SavedGame, asked: Action, *, in_browser: bool) -> Screen:
    yes = Button("Take help", TakeHelp(asked), Style.DANGER)
    return _at_table(saved, TAKE_HELP, yes, in_browser)


def ask_to_resign(saved: SavedGame, *, in_browser: bool) -> Screen:
    question = f"**Resign this game?** That {_cost_of_ending(saved)}."
    return _at_table(saved, question, Button("Resign", Resign(saved.at), Style.DANGER), in_browser)


def ask_to_replace(current: SavedGame, asked: Action) -> Screen:
    noun = "game" if current.kind.from_the_deal else "practice game"
    title, moves = current.deal.variant.title, current.game.tally.moves
    start = Button("Start new game", ReplaceGame(current.at, asked), Style.DANGER)
    return page(
        f"You have an unfinished {noun}: **{title}**, {count(moves, 'move')}. "
        f"Starting another {noun} ends it, which {_cost_of_ending(current)}.",
        Row([start, Button("Resume", Resume(current.at), Style.MAIN)]),
    )


def _at_table(saved: SavedGame, question: str, yes: Button, in_browser: bool) -> Screen:
    return table(saved, instead=[question, Row([yes, back(saved)])], in_browser=in_browser)


def _cost_of_ending(saved: SavedGame) -> str:
    costs = [
        "counts as a loss" if saved.is_played else "",
        "uses up your attempt" if saved.kind.one_attempt else "",
        "cannot be taken back",
    ]
    return " and ".join([cost for cost in costs if cost][:2])
