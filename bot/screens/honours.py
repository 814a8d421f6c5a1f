"""The post that ends a month, and the admin's page for its champion's role."""

from collections.abc import Callable, Collection

from bot.actions.admin import StopChampionRole
from bot.actions.leaderboards import BoardPage
from bot.model.boards import DAILY_BOARD, Period
from bot.model.honours import Honour, Title
from bot.render.honours import Plaque, draw_honours
from bot.render.text import ALT_LIMIT
from bot.render.words import count, duration, listed
from bot.screens.daily import todays_deals_button
from bot.screens.names import UNNAMED, Legend, plain
from bot.screens.screen import Button, Picture, Row, Screen, Style, page
from bot.screens.status import warning
from bot.usecases.honours import Honours
from engine.games.catalog import SOLITAIRES
from engine.language import Phrase

MOST_NAMED = 3

# What each is called, and the badge whose medal it borrows.
_TITLES = {
    Title.CHAMPION: ("Champion", "first-win"),
    Title.FIRST_PLACES: ("Most first places", "triple"),
    Title.PUZZLER: ("Best puzzler", "all-rounder"),
    Title.QUICKEST: ("Speedster", "swift"),
    Title.GIANT_KILLER: ("Giant-killer", "under-par"),
}
_ROLE = (
    "Last month's champion can hold a role of your choice. I move it each month, and after a void "
    "or a bar."
)
_TO_CHOOSE = "-# Choose the role with `/solitaire-admin champion`. Use one that opens nothing."


def honours_post(honours: Honours) -> Screen:
    title = f"Honours of {honours.month:%B %Y}"
    board = BoardPage(DAILY_BOARD, Period.MONTH, honours.month, 0)
    buttons = Row([todays_deals_button(), Button("The month's board", board)])
    if not honours.earned:
        return page(f"### {title}\nNobody is on that month's board any more.", buttons)

    def lines(write: Callable[[str], str]) -> list[str]:
        return [
            f"{_TITLES[each.title][0]}: {_holders(honours, each, write)}, {_figure(each)}."
            for each in honours.earned
        ]

    legend, plaques = Legend(Phrase("Player {letter}")), []
    for honour in honours.earned:
        name, medal = _TITLES[honour.title]
        holders = _holders(honours, honour, legend.drawn)
        plaques.append(Plaque(medal, name, holders, _figure(honour)))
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
        lambda: "\n".join(others) or "That is all.",
    )
    rule = "-# After the champion, each honour goes to the best player who has none yet."
    return Screen(
        ["\n".join([f"### 🏆 {title}", *above]), picture, *legend.lines(), rule, buttons],
        names={player for honour in honours.earned for player, _ in honour.holders},
    )


def no_role_page() -> Screen:
    return page("## Champion's role", f"No role is chosen. {_ROLE}", _TO_CHOOSE)


def role_page(role: str | None, champions: Collection[str], trouble: str) -> Screen:
    """`role` is its name, if it still exists. `trouble` is why it cannot be given."""
    lines = [f"Each month's champion holds **{plain(role)}**."] if role else []
    if trouble:
        lines.append(warning(trouble))
    elif champions:
        names = [f"**{plain(name)}**" for name in champions]
        lines.append(f"This month it goes to {listed(names)}.")
    else:
        lines.append(
            "Nobody has it now: last month had no champion, or one who keeps their name out."
        )
    off = Button("Turn off", StopChampionRole(), Style.DANGER)
    return page("## Champion's role", "\n".join(lines), _TO_CHOOSE, Row([off]))


def _holders(honours: Honours, honour: Honour, write: Callable[[str], str]) -> str:
    named = [name for player, name in honour.holders if player in honours.nameable]
    names = [write(name) for name in named[:MOST_NAMED]]
    rest = len(honour.holders) - len(names)
    if names and rest:
        return listed([*names, count(rest, "other")])
    if rest:
        return str(UNNAMED) if rest == 1 else count(rest, "player")
    return listed(names)


def _figure(honour: Honour) -> str:
    match honour.title:
        case Title.CHAMPION:
            return count(honour.figure, "point")
        case Title.FIRST_PLACES:
            return f"first in {count(honour.figure, 'contested deal')}"
        case Title.PUZZLER:
            return f"{honour.figure} of {honour.out_of} at the first try"
        case Title.QUICKEST:
            return f"{SOLITAIRES[honour.daily].title} in {duration(honour.figure)}"
        case Title.GIANT_KILLER:
            times = {1: "once", 2: "twice"}.get(honour.figure, f"{honour.figure} times")
            return f"beat the champion {times}"
