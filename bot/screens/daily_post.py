"""A server's daily post: the Daily Puzzle, then the results. It shows no card of a Daily Deal."""

from bot.actions.browser import PlayInBrowser
from bot.actions.daily import PlayFromPost, PuzzleFromPost, ShowDailies, ShowPastDay
from bot.model.boards import DailyStatus, Entrant, Finisher, Group
from bot.model.days import moment
from bot.model.news import Feat, News
from bot.render.picture import draw_glimpse
from bot.render.text import alt_text
from bot.render.words import dated, duration, listed, share
from bot.screens.deals import todays_puzzle_button
from bot.screens.figures import medal
from bot.screens.name_lists import short, some_of
from bot.screens.names import UNNAMED, Names
from bot.screens.puzzle_words import goal
from bot.screens.puzzles import puzzle_scene
from bot.screens.screen import Block, Button, Divider, Picture, Row, Screen, Style
from bot.usecases.daily_post_content import (
    MOST_CHAMPIONS,
    MOST_NAMES,
    MOST_SOLVERS,
    Content,
    DealResults,
)
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.language import Phrase, say, say_plural
from engine.puzzles.puzzle import Puzzle
from engine.scoring.badges import BADGES
from engine.scoring.streaks import DAY

_TRIES = {
    1: ("🎯", Phrase("First try: {names}")),
    2: ("✌️", Phrase("Second try: {names}")),
    3: ("💪", Phrase("More tries: {names}")),
}
_STATUS_LINES = {
    DailyStatus.WON: Phrase("Also won: {names}"),
    # Translators: Those who did not win, with how far each came: "Ann (90%) and Bob (15%)".
    DailyStatus.LOST: Phrase("Part of the way: {names}"),
    DailyStatus.PLAYING: Phrase("Playing: {names}"),
    DailyStatus.HELPED: Phrase("With help: {names}"),
}


def daily_post(content: Content, *, offers_browser: bool) -> Screen:
    """Build the daily post. A deal that nobody has played gets a button but no line of results."""
    day, names = content.day, Names()
    heading = [
        # Translators: The heading of a post with a day's puzzle and its three deals.
        f"### {say('Daily solitaire')} · {dated(day, 'MMMEd')}",
        f"📰 {_news(*content.news, names)}" if content.news else "",
        _champions(content, names),
        _streak(content),
    ]
    deals = [
        f"**{say('Daily Deal')}** · {say('three games of solitaire')}",
        *(_deal(content, deal, names) for deal in content.deals),
    ]
    play = [
        Button(say("Play {game}", game=each.title), PlayFromPost(content.post, each), Style.MAIN)
        for each in SOLITAIRES.values()
    ]
    if content.is_today:
        standings = Button(say("Standings"), ShowDailies())
    else:
        standings = Button(say("Results"), ShowPastDay(day))
    blocks = [
        _lines(heading),
        *_puzzle(content, names, offers_browser=offers_browser),
        Divider(),
        _lines([*deals, _yesterday(content, names), f"-# {_footnote(content)}"]),
        Row([*play, standings]),
    ]
    # A frame would narrow the picture.
    return Screen(blocks, framed=content.puzzle is None, names=names.players)


def _puzzle(content: Content, names: Names, *, offers_browser: bool) -> list[Block]:
    solvers = []
    for tries, group in content.solvers.items():
        mark, line = _TRIES[tries]
        solvers.append(f"{mark} {line.fill(names=_group(content, group, MOST_SOLVERS, names))}")
    if not solvers and content.is_today:
        solvers = [say("Who will be first? It takes a minute, and no luck.")]
    title, lines = f"**{say('Daily Puzzle')}**", _lines(solvers)
    browser = [Button(say("Play in browser"), PlayInBrowser())] if offers_browser else []
    play = Row([todays_puzzle_button()._replace(action=PuzzleFromPost(content.post)), *browser])
    if content.puzzle:
        return [title, _picture(content.puzzle), lines, play]
    return [f"{title}\n{lines}", play] if solvers else [play]


def _picture(puzzle: Puzzle) -> Picture:
    scene = puzzle_scene(puzzle)
    return Picture(draw_glimpse(scene), alt_text(scene), "puzzle.png", lambda: goal(puzzle))


def _news(name: str, news: News, names: Names) -> str:
    # The month is written in full: an abbreviation's full stop would double the sentence's own.
    facts = {"name": short(names.note(news.player, name)), "day": dated(news.day, "MMMMd")}
    match news.feat:
        case Feat.FIRST_WIN:
            # Translators: {game} is a name that cannot be declined. If your grammar would change
            # it, set it off with a colon. A player's gender is never known.
            return say(
                "**{name}** had a first win at {game} on {day}.", game=_variant(news), **facts
            )
        case Feat.FIRST_PUZZLE:
            return say("**{name}** solved a first Daily Puzzle on {day}.", **facts)
        case Feat.BADGE:
            badge = next(each for each in BADGES if each.key == news.about)
            return say("**{name}** earned the badge {badge} on {day}.", badge=badge.name, **facts)
        case Feat.BEST_TIME:
            # Translators: {game} is a name that cannot be declined. If your grammar would change
            # it, set it off with a colon.
            return say(
                "**{name}** set a personal best of {time} at {game} on {day}.",
                time=duration(news.figure),
                game=_variant(news),
                **facts,
            )
        case Feat.STREAK:
            return say_plural(
                "**{name}** reached a {n}-day streak on {day}.",
                "**{name}** reached a {n}-day streak on {day}.",
                news.figure,
                **facts,
            )


def _variant(news: News) -> str:
    variant = VARIANTS[news.about]
    return f"{variant.solitaire.title} ({variant.label})" if variant.label else variant.title


def _champions(content: Content, names: Names) -> str:
    if not content.champions:
        return ""
    named = [each for each in content.champions if each.player in content.nameable]
    written = [
        f"**{short(names.note(each.player, each.name))}**" for each in named[:MOST_CHAMPIONS]
    ]
    points = content.champions[0].points
    if len(content.champions) > 1:
        return "👑 " + say_plural(
            "Last week's champions: {names}, with {n} point",
            "Last week's champions: {names}, with {n} points",
            points,
            names=some_of(written, len(content.champions)),
        )
    return "👑 " + say_plural(
        "Last week's champion: {name}, with {n} point",
        "Last week's champion: {name}, with {n} points",
        points,
        name=written[0] if written else f"*{UNNAMED}*",
    )


def _streak(content: Content) -> str:
    streak = content.streak
    if streak is None:
        return ""
    line = "🔥 " + say_plural("Server streak: {n} day", "Server streak: {n} days", streak.length)
    if streak.last_day == content.day:
        return line
    return (
        f"{line}. {say('The puzzle or a win keeps the streak going.')}" if content.is_today else ""
    )


def _deal(content: Content, deal: DealResults, names: Names) -> str:
    podium = deal.podium
    lists = [
        str(line.fill(names=_group(content, deal.others[doing], MOST_NAMES, names)))
        for doing, line in _STATUS_LINES.items()
        if deal.others[doing].size
    ]
    if not (podium.leaders or lists):
        return ""
    leaders = [_finisher(content, one, names) for one in podium.leaders]
    first_line = " ".join([f"**{podium.board.variant.solitaire.title}**", *leaders])
    return f"{first_line}\n-# {' · '.join(lists)}" if lists else first_line


def _finisher(content: Content, one: Finisher, names: Names) -> str:
    time = duration(one.key.seconds) + (f", {say('with help')}" if one.key.helped else "")
    # No-break spaces keep a medal with its name and time when the line wraps.
    return f"{medal(one.place)}\xa0{_name(content, one, names)}\xa0({time})"


def _yesterday(content: Content, names: Names) -> str:
    wins = [
        f"{podium.board.variant.solitaire.title}\xa0🥇\xa0"
        + listed([_name(content, one, names) for one in podium.leaders])
        for podium in content.yesterday
    ]
    if not wins:
        return ""
    if content.calendar.is_ranked(content.day - DAY, content.now):
        return "-# " + say("**Yesterday so far:** {winners}", winners=" · ".join(wins))
    return "-# " + say("**Yesterday:** {winners}", winners=" · ".join(wins))


def _footnote(content: Content) -> str:
    day = content.day
    if content.is_today:
        renewal = moment(content.calendar.ends(day), "t")
        return say(
            "One attempt at each deal, against the clock. New cards at {time}.", time=renewal
        )
    if content.calendar.is_ranked(day, content.now):
        return say(
            "Those who have begun can finish until {time}.",
            time=moment(content.calendar.closes(day), "t"),
        )
    return say("This day is over. The blue buttons open today's games.")


def _group(content: Content, group: Group, most: int, names: Names) -> str:
    nameable = [each for each in group.first_few if each.player in content.nameable]
    return some_of([_entrant(each, names) for each in nameable[:most]], group.size)


def _entrant(one: Entrant, names: Names) -> str:
    name = short(names.note(one.player, one.name))
    return name if one.progress is None else f"{name}\xa0({share(one.progress / 100)})"


def _name(content: Content, one: Finisher, names: Names) -> str:
    if one.player not in content.nameable:
        return f"*{UNNAMED}*"
    return short(names.note(one.player, one.name))


def _lines(lines: list[str]) -> str:
    return "\n".join(filter(None, lines))
