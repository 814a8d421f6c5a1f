"""The post that ends a month."""

from collections.abc import Callable

from bot.actions.leaderboards import BoardPage
from bot.model.boards import DAILY_BOARD, Period
from bot.model.honours import Honour, Title
from bot.render.honours import Plaque, draw_honours
from bot.render.text import ALT_LIMIT
from bot.render.words import dated, duration, listed, point_count
from bot.screens.daily import todays_deals_button
from bot.screens.names import UNNAMED, Legend, plain
from bot.screens.screen import Button, Picture, Row, Screen, page
from bot.usecases.honours import Honours
from engine.games.catalog import SOLITAIRES
from engine.language import Phrase, say, say_plural

MOST_NAMED = 3

# What each is called, and the badge whose medal it borrows.
_TITLES = {
    # Translators: This and the next four are honours, on plaques of about 25 letters.
    Title.CHAMPION: (Phrase("Champion"), "first-win"),
    Title.FIRST_PLACES: (Phrase("Most first places"), "triple"),
    Title.PUZZLER: (Phrase("Best puzzler"), "all-rounder"),
    Title.QUICKEST: (Phrase("Speedster"), "swift"),
    Title.GIANT_KILLER: (Phrase("Giant-killer"), "under-par"),
}


def honours_post(honours: Honours) -> Screen:
    title = say("Honours of {month}", month=dated(honours.month, "yMMMM"))
    board = BoardPage(DAILY_BOARD, Period.MONTH, honours.month, 0)
    buttons = Row([todays_deals_button(), Button(say("The month's board"), board)])
    if not honours.earned:
        nobody = say("Nobody is on that month's board any more.")
        return page(f"### {title}\n{nobody}", buttons)

    def lines(write: Callable[[str], str]) -> list[str]:
        return [
            # Translators: Such as "Champion: Ann, 900 points."
            say(
                "{honour}: {names}, {figure}.",
                honour=_TITLES[each.title][0],
                names=_holders(honours, each, write),
                figure=_figure(each),
            )
            for each in honours.earned
        ]

    legend, plaques = Legend(Phrase("Player {letter}")), []
    for honour in honours.earned:
        name, medal = _TITLES[honour.title]
        holders = _holders(honours, honour, legend.drawn)
        plaques.append(Plaque(medal, str(name), holders, _figure(honour)))
    in_words = lines(lambda name: f"**{plain(name)}**")
    # A plaque may have no room for several names.
    above = [
        line
        for line, each in zip(in_words, honours.earned, strict=True)
        if each.title is Title.CHAMPION or len(each.holders) > 1
    ]
    others = [line for line in in_words if line not in above]
    picture = Picture(
        draw_honours(title, plaques),
        " ".join(lines(str))[:ALT_LIMIT],
        "honours.png",
        lambda: "\n".join(others) or say("That is all."),
    )
    rule = "-# " + say("After the champion, each honour goes to the best player who has none yet.")
    return Screen(
        ["\n".join([f"### 🏆 {title}", *above]), picture, *legend.lines(), rule, buttons],
        names={player for honour in honours.earned for player, _ in _named(honours, honour)},
    )


def _named(honours: Honours, honour: Honour) -> list[tuple[int, str]]:
    nameable = [(player, name) for player, name in honour.holders if player in honours.nameable]
    return nameable[:MOST_NAMED]


def _holders(honours: Honours, honour: Honour, write: Callable[[str], str]) -> str:
    names = [write(name) for _, name in _named(honours, honour)]
    rest = len(honour.holders) - len(names)
    if names and rest:
        return listed([*names, say_plural("{n} other", "{n} others", rest)])
    if rest:
        return str(UNNAMED) if rest == 1 else say_plural("{n} player", "{n} players", rest)
    return listed(names)


def _figure(honour: Honour) -> str:
    match honour.title:
        case Title.CHAMPION:
            return point_count(honour.figure)
        case Title.FIRST_PLACES:
            return say_plural(
                "first in {n} contested deal", "first in {n} contested deals", honour.figure
            )
        case Title.PUZZLER:
            return say(
                "{solved} of {puzzles} at the first try",
                solved=honour.figure,
                puzzles=honour.out_of,
            )
        case Title.QUICKEST:
            game = SOLITAIRES[honour.daily].title
            return say("{game} in {time}", game=game, time=duration(honour.figure))
        case Title.GIANT_KILLER:
            return _upsets(honour.figure)


def _upsets(times: int) -> str:
    if times == 1:
        return say("beat the champion once")
    if times == 2:
        return say("beat the champion twice")
    return say_plural("beat the champion {n} time", "beat the champion {n} times", times)
