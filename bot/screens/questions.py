"""The confirmations that the bot asks for before a clock starts or anything is lost."""

from bot.actions.action import Action
from bot.actions.answers import ReplaceGame, StartClock, TakeHelp
from bot.actions.assist import BackToWinnable, Hint, Rescue, ShowNumber, StartCoach
from bot.actions.deals import PlayVariant, Resume
from bot.actions.help import OpenHelp
from bot.actions.play import Resign
from bot.model.days import moment
from bot.model.saved_game import SavedGame, Seat
from bot.screens.deals import learn_button
from bot.screens.menu import back
from bot.screens.screen import Button, Row, Screen, Style, page
from bot.screens.table import table
from engine.game import FREE_HINTS
from engine.games.catalog import SPIDER, Variant
from engine.language import Phrase, PluralPhrase, say, say_plural

_WHY_IT_IS_HELP: dict[type[Action], Phrase] = {
    Hint: PluralPhrase(
        "You have used your {n} free hint, so another counts as help.",
        "You have used your {n} free hints, so another counts as help.",
        FREE_HINTS,
    ),
    Rescue: Phrase("Rescue sees every card, so it counts as help if it finds moves to play."),
    BackToWinnable: Phrase("Going back to a win that Rescue found counts as help."),
    StartCoach: Phrase("The coach sees every card, so it counts as help."),
    ShowNumber: Phrase("The deal number gives away every card, so seeing it counts as help."),
}


def welcome(seat: Seat, variant: Variant, asked: Action) -> Screen:
    """The screen shown before a ranked attempt to someone who has never played this solitaire."""
    solitaire = variant.solitaire
    learn = (
        learn_button()
        if solitaire is SPIDER
        else learn_button()._replace(action=OpenHelp(solitaire.key))
    )
    easiest, *harder = solitaire.variants
    easy = Button(say("Easy game") if harder else say("Warm-up game"), PlayVariant(easiest))
    notes = [say("Learning or playing another game first does not use up your attempt.")]
    # A duel's minutes begin only with Start.
    if seat.closes_at and not seat.kind.by_invitation:
        notes.insert(0, say("Ranking closes {when}.", when=moment(seat.closes_at, "R")))
    heading = say("New to {game}?", game=solitaire.title)
    return page(
        f"### {heading}\n" + say("**Goal.** {goal}", goal=solitaire.goal),
        say(
            "**Start** deals the cards and starts your clock. You get one attempt. "
            "The quickest win comes first."
        ),
        Row([learn, easy, Button(say("Start"), StartClock(asked), Style.MAIN)]),
        "-# " + " ".join(notes),
    )


def ask_to_take_help(saved: SavedGame, asked: Action) -> Screen:
    yes = Button(say("Take help"), TakeHelp(asked), Style.DANGER)
    sentences = [say("**Take help?**"), str(_WHY_IT_IS_HELP[type(asked)]), *_costs_of_help(saved)]
    return _at_table(saved, " ".join(sentences), yes)


def ask_to_resign(saved: SavedGame) -> Screen:
    question = say("**Resign this game?**") + " " + _cost_of_ending(saved)
    return _at_table(saved, question, Button(say("Resign"), Resign(saved.at), Style.DANGER))


def ask_to_replace(current: SavedGame, asked: Action) -> Screen:
    game, moves = current.deal.variant.title, current.game.tally.moves
    if current.kind.from_the_deal:
        unfinished = say_plural(
            "You have an unfinished game: **{game}**, {n} move. Starting another game ends it.",
            "You have an unfinished game: **{game}**, {n} moves. Starting another game ends it.",
            moves,
            game=game,
        )
    else:
        unfinished = say_plural(
            "You have an unfinished practice game: **{game}**, {n} move. "
            "Starting another practice game ends it.",
            "You have an unfinished practice game: **{game}**, {n} moves. "
            "Starting another practice game ends it.",
            moves,
            game=game,
        )
    start = Button(say("Start new game"), ReplaceGame(current.at, asked), Style.DANGER)
    return page(
        f"{unfinished} {_cost_of_ending(current)}",
        Row([start, Button(say("Resume"), Resume(current.at), Style.MAIN)]),
    )


def _at_table(saved: SavedGame, question: str, yes: Button) -> Screen:
    return table(saved, instead=[question, Row([yes, back(saved)])])


def _costs_of_help(saved: SavedGame) -> list[str]:
    """Return a sentence for each thing that help would cost in this game."""
    costs = []
    if not saved.practice:
        costs.append(say("With help, this game becomes practice and earns no points."))
    if saved.is_ranked:
        costs.append(say("An attempt with help takes no place in the ranking."))
    if not saved.practice and saved.game.tally.has_moved:
        costs.append(say("Help also ends any wins in a row."))
    if saved.seat.day:
        costs.append(say("A daily won with help still keeps your **streak**."))
    return costs


def _cost_of_ending(saved: SavedGame) -> str:
    if saved.is_played and saved.kind.one_attempt:
        return say("Ending the game counts as a loss and uses up your attempt.")
    if saved.is_played:
        return say("Ending the game counts as a loss and cannot be taken back.")
    if saved.kind.one_attempt:
        return say("Ending the game uses up your attempt and cannot be taken back.")
    return say("Ending the game cannot be taken back.")
