"""The buttons that lead Home, or to a game or a puzzle."""

from collections.abc import Sequence

from bot.actions.daily import OpenDaily
from bot.actions.deals import OpenHome, Play, PlayVariant, ResumeInPrivate
from bot.actions.puzzles import OpenDailyPuzzle, OpenLessons, OpenPuzzle
from bot.model.days import PUZZLE
from bot.model.saved_game import SavedGame
from bot.render.words import dated, move_count
from bot.screens.screen import Button, Row, Screen, Style
from engine.games.catalog import SOLITAIRES, Solitaire, Variant
from engine.language import Phrase, Words, say

WINNERS_REPLAY = Phrase("Winner's replay")


def home_button() -> Button:
    # Translators: The button that leads to the bot's first screen.
    return Button(say("Home"), OpenHome())


def retired() -> Screen:
    """Build the reply to a button that this version of the bot does not know."""
    return Screen(
        [
            say("That button is from another version of me. Home has everything."),
            Row([home_button()]),
        ]
    )


def puzzles_button() -> Button:
    return Button(say("Puzzles"), OpenPuzzle(), Style.MAIN)


def todays_puzzle_button() -> Button:
    return Button(say("Daily Puzzle"), OpenDailyPuzzle(), Style.MAIN)


def next_daily_button(key: str) -> Button:
    """Return the button for one of today's dailies. `key` is a solitaire's key or `PUZZLE`."""
    if key == PUZZLE:
        return todays_puzzle_button()
    solitaire = SOLITAIRES[key]
    # Translators: {game} is a name alone, such as "Spider". It must fit a button.
    return Button(say("Daily {game}", game=solitaire.title), OpenDaily(solitaire), Style.MAIN)


def learn_button() -> Button:
    return Button(say("Learn to play"), OpenLessons(), Style.GOOD)


def play_button(solitaire: Solitaire, label: Words = "") -> Button:
    return Button(str(label) or say("Play"), Play(solitaire), Style.MAIN)


def difficulty_label(variant: Variant) -> str:
    """Return a variant's difficulty as a button's label, or "" if its game has only one variant."""
    if cards := variant.rules().shape.draw:
        # Translators: A button for Klondike's difficulty: how many cards each draw turns.
        return say("Draw {cards}", cards=cards)
    return variant.label


def difficulty_buttons(solitaire: Solitaire) -> list[Button]:
    return [
        Button(difficulty_label(variant) or say("New game"), PlayVariant(variant), Style.MAIN)
        for variant in solitaire.variants
    ]


def resume_buttons(games: Sequence[SavedGame]) -> list[Button]:
    """Return a button that resumes each game. Labels that would be the same are numbered."""
    names = [_short_name(saved) for saved in games]
    buttons = []
    for place, (saved, name) in enumerate(zip(games, names, strict=True)):
        twins = names[:place].count(name)
        label = f"{name} ({twins + 1})" if twins else name
        style = Style.PLAIN if saved.late else Style.GOOD
        buttons.append(Button(label, ResumeInPrivate(saved.at), style))
    return buttons


def resume_details(saved: SavedGame) -> str:
    """Return what a game's resume button has no room for: its difficulty and its move count."""
    difficulty = saved.deal.variant.label
    parts = [] if difficulty in _short_name(saved) else [difficulty]
    return " · ".join([*parts, move_count(saved.game.tally.moves)])


def _short_name(saved: SavedGame) -> str:
    """Name a game in two parts at most, so that its button fits a phone in every language."""
    variant, day = saved.deal.variant, saved.seat.day
    game = variant.solitaire.title
    if saved.late:
        # Translators: Of a race or challenge whose ranking has closed. It follows a game's name
        # and a dot, and need not agree with that name.
        return f"{game} · {dated(day, 'MMMd') if day else say('closed')}"
    if not saved.kind.from_the_deal:
        return f"{game} · {say('practice')}"
    return str(saved.kind.heading.fill(game=game)) if saved.kind.heading else variant.title
