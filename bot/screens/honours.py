"""The post that announces a month's honours, such as its champion."""

from bot.actions.leaderboards import BoardPage
from bot.model.boards import DAILY_BOARD, Period
from bot.model.honours import Honour, Title
from bot.render.honours import Plaque, draw_honours
from bot.render.text import ALT_LIMIT
from bot.render.words import dated, point_count
from bot.screens.daily import todays_deals_button
from bot.screens.name_lists import short, some_of
from bot.screens.names import UNNAMED, Legend, plain
from bot.screens.screen import Button, Picture, Row, Screen, page
from bot.usecases.honours import Honours
from engine.language import Phrase, say, say_plural

MOST_NAMED = 12
"""The most players who are named when they share an honour. The rest are only counted."""
MOST_ON_A_PLAQUE = 2

# Each honour's name, and the key of the badge whose medal it is drawn with.
_TITLES = {
    # Translators: This and the next four are honours, on plaques of about 25 letters.
    Title.CHAMPION: (Phrase("Champion"), "first-win"),
    Title.FIRST_PLACES: (Phrase("Most first places"), "triple"),
    Title.PUZZLER: (Phrase("Best puzzler"), "all-rounder"),
    Title.GIANT_KILLER: (Phrase("Giant-killer"), "under-par"),
    # Translators: A noun: someone who comes every day, as to a café.
    Title.REGULAR: (Phrase("Regular"), "daily"),
}


def honours_post(honours: Honours) -> Screen:
    # Translators: {month} reads like "January 2026", and cannot be declined.
    title = say("Honours of {month}", month=dated(honours.month, "yMMMM"))
    board = BoardPage(DAILY_BOARD, Period.MONTH, honours.month, 0)
    has_board = any(each.title is Title.CHAMPION for each in honours.earned)
    to_board = Button(say("The month's board"), board, enabled=has_board)
    buttons = Row([todays_deals_button(), to_board])
    if not honours.earned:
        nobody = say("Nobody is on that month's board any more.")
        return page(f"### {title}\n{nobody}", buttons)

    legend = Legend(Phrase("Player {letter}"))
    plaques = [_plaque(honours, each, legend) for each in honours.earned]
    # The first honour is also written above the picture, and so is each shared one, whose plaque
    # may have no room for the names.
    above = [each for each in honours.earned if each is honours.earned[0] or len(each.holders) > 1]
    others = [_in_words(honours, each) for each in honours.earned if each not in above]
    alt = [_line(each, [name for _, name in _named(honours, each)]) for each in honours.earned]
    picture = Picture(
        draw_honours(title, plaques),
        " ".join(alt)[:ALT_LIMIT],
        "honours.png",
        lambda: "\n".join(others) or say("That is all."),
    )
    heading = "\n".join([f"### 🏆 {title}", *(_in_words(honours, each) for each in above)])
    rule = "-# " + say("Each honour goes to the best player who has none yet.")
    return Screen(
        [heading, picture, *legend.lines(), rule, buttons],
        names={player for honour in honours.earned for player, _ in _named(honours, honour)},
    )


def _named(honours: Honours, honour: Honour) -> list[tuple[int, str]]:
    nameable = [(player, name) for player, name in honour.holders if player in honours.nameable]
    return nameable[:MOST_NAMED]


def _plaque(honours: Honours, honour: Honour, legend: Legend) -> Plaque:
    title, medal = _TITLES[honour.title]
    named = _named(honours, honour) if len(honour.holders) <= MOST_ON_A_PLAQUE else []
    holders = _holders(honour, [legend.drawn(name) for _, name in named])
    return Plaque(medal, str(title), holders, _figure(honour))


def _in_words(honours: Honours, honour: Honour) -> str:
    write = plain if len(honour.holders) == 1 else short
    return _line(honour, [f"**{write(name)}**" for _, name in _named(honours, honour)])


def _line(honour: Honour, names: list[str]) -> str:
    # Translators: Such as "Champion: Ann, 900 points."
    return say(
        "{honour}: {names}, {figure}.",
        honour=_TITLES[honour.title][0],
        names=_holders(honour, names),
        figure=_figure(honour),
    )


def _holders(honour: Honour, names: list[str]) -> str:
    players = len(honour.holders)
    return some_of(names, players) if names or players > 1 else str(UNNAMED)


def _figure(honour: Honour) -> str:
    match honour.title:
        case Title.CHAMPION:
            return point_count(honour.figure)
        case Title.FIRST_PLACES:
            return say_plural("first in {n} deal", "first in {n} deals", honour.figure)
        case Title.PUZZLER:
            return say_plural(
                "{n} puzzle at the first try", "{n} puzzles at the first try", honour.figure
            )
        case Title.GIANT_KILLER:
            return _upsets(honour.figure)
        case Title.REGULAR:
            return say_plural("won on {n} day", "won on {n} days", honour.figure)


def _upsets(times: int) -> str:
    if times == 1:
        return say("beat the champion once")
    if times == 2:
        return say("beat the champion twice")
    return say_plural("beat the champion {n} time", "beat the champion {n} times", times)
