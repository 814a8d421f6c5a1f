"""The Help screen, with a page for each topic and for each game's rules."""

from collections.abc import Callable
from dataclasses import replace

from bot.actions.help import ChooseHelpTopic, OpenHelp
from bot.render.text import KEY
from bot.screens import fair_play, help_words, puzzle_words
from bot.screens.daily import todays_deals_button
from bot.screens.deals import (
    difficulty_buttons,
    home_button,
    learn_button,
    play_button,
    puzzles_button,
    todays_puzzle_button,
)
from bot.screens.screen import Block, Button, Option, Row, Screen, Select, Wording, page
from bot.screens.status import legible, small
from bot.screens.table_view import scene_of, table_view
from engine.controls.taps import choices
from engine.explain.recap import name_cards
from engine.games.catalog import SOLITAIRES, SPIDER, Solitaire
from engine.language import Phrase, say

START, DAILY, PUZZLE = "start", "daily", "puzzles"
EXAMPLE_DEAL = 617

_PAGES: dict[str, tuple[Phrase, Callable[[], Block]]] = {
    # Translators: This and the next nine are titles in a list, with room for about 22 letters.
    START: (Phrase("How to play"), help_words.how_to_play),
    "controls": (Phrase("Playing faster"), help_words.playing_faster),
    "typing": (Phrase("Typing moves"), help_words.typing_moves),
    "solver": (Phrase("Hints and reviews"), help_words.hints_and_reviews),
    "together": (Phrase("Playing together"), help_words.playing_together),
    "fair": (Phrase("Points and help"), fair_play.what_counts),
    "points": (Phrase("How points add up"), fair_play.how_points_add_up),
    DAILY: (Phrase("The Daily Deal"), help_words.daily_deal),
    PUZZLE: (Phrase("Spider puzzles"), puzzle_words.how_puzzles_work),
    "privacy": (Phrase("Your data"), help_words.your_data),
}
_WITH_LESSONS = (START, SPIDER.key, PUZZLE)


def help_page(topic: str, *, as_text: bool) -> Screen:
    titles = _titles()
    topics = [Option(title, key, selected=key == topic) for key, title in titles.items()]
    if topic in SOLITAIRES:
        body = _rules(SOLITAIRES[topic], as_text=as_text)
    else:
        _, text = _PAGES[topic]
        body = [text()]
    lessons = [learn_button()] if topic in _WITH_LESSONS else []
    screen = page(
        f"## {titles[topic]}",
        *body,
        Select(say("More help"), ChooseHelpTopic(), topics),
        Row([*_play_buttons(topic), *lessons, home_button()]),
    )
    # On a phone, the frame would cut off the lines of a text table.
    return screen._replace(framed=not (as_text and topic in SOLITAIRES), address=OpenHelp(topic))


def _titles() -> dict[str, str]:
    """Return each help page's title by its topic, with the games' rules after the first page."""
    pages = {key: str(title) for key, (title, _) in _PAGES.items()}
    # Translators: {game} is a name that cannot be declined. If your grammar would change it, set it
    # off with a colon.
    rules = {key: say("{game} rules", game=each.title) for key, each in SOLITAIRES.items()}
    return {START: pages[START]} | rules | pages


def _play_buttons(topic: str) -> list[Button]:
    if topic == DAILY:
        return [todays_deals_button()]
    if topic == PUZZLE:
        return [puzzles_button(), todays_puzzle_button()]
    offered = [SOLITAIRES[topic]] if topic in SOLITAIRES else SOLITAIRES.values()
    return [play_button(each, say("Play {game}", game=each.title)) for each in offered]


def _rules(solitaire: Solitaire, *, as_text: bool) -> list[Block]:
    variant = solitaire.variants[0]
    rules, table = variant.rules(), variant.deal(EXAMPLE_DEAL).table
    taps = choices(rules, table).taps
    move = next(iter(taps.values())).move
    # Translators: {to_pile} reads like "to column 3".
    example = say(
        "Here, pressing `{button}` sends {cards} {to_pile}.",
        button=move.source.label,
        cards=name_cards(table.lifted(move)),
        to_pile=move.target.as_destination,
    )
    without_marks = scene_of(rules, table)
    scene = replace(without_marks, taps=taps, hint=move)
    levels = [Row(difficulty_buttons(solitaire))] if solitaire.option else []
    return [
        say("**Goal.** {goal}", goal=solitaire.goal) + f"\n{solitaire.guide}",
        Wording(table_view(scene, as_text=as_text), table_view(without_marks, as_text=as_text)),
        Wording(small([KEY]) if as_text else "", ""),
        Wording(legible(f"{example}\n{help_words.tapping()}"), help_words.dragging()),
        *levels,
    ]
