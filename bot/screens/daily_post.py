"""A server's daily post: the puzzle, and then names and figures. It shows no card of a deal."""

from bot.actions.daily import PlayFromPost, PuzzleFromPost, ShowDailies, ShowPastDay
from bot.actions.puzzles import ShowDailyAnswer
from bot.actions.settings import RemindMe
from bot.model.boards import Doing, Finisher, Group, Standing
from bot.model.days import moment
from bot.model.news import Feat, News
from bot.render.picture import draw_glimpse
from bot.render.text import alt_text
from bot.render.words import dated, duration, listed
from bot.screens.deals import home_button, todays_puzzle_button
from bot.screens.figures import medal
from bot.screens.names import UNNAMED, Names, plain
from bot.screens.puzzle_words import goal
from bot.screens.puzzles import puzzle_scene
from bot.screens.screen import Block, Button, Divider, Picture, Row, Screen, Style
from bot.usecases.daily_post_content import MOST_NAMES, MOST_SOLVERS, Content, DealResults
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.language import Phrase, say, say_as, say_plural
from engine.puzzles.puzzle import Puzzle
from engine.scoring.badges import BADGES
from engine.scoring.streaks import DAY

LONGEST_NAME = 16
"""This keeps the fullest post short on a phone, and within Discord's 4,000 characters."""
_TRIES = {
    1: ("🎯", Phrase("First try: {names}")),
    2: ("✌️", Phrase("Second try: {names}")),
    3: ("💪", Phrase("More tries: {names}")),
}


def daily_post(content: Content) -> Screen:
    """What nobody has played takes up no room."""
    day, names = content.day, Names()
    heading = [
        f"### {say('Daily Puzzle')} · {dated(day, 'MMMEd')}",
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
    past = ShowPastDay(content.day_looked_back_at)
    more = [
        Button(say("Standings"), ShowDailies()),
        Button(say("Yesterday") if content.is_today else say("Results"), past),
        Button(say("Remind me"), RemindMe()),
        home_button(),
    ]
    blocks = [
        _lines(heading),
        *_puzzle(content, names),
        Divider(),
        _lines([*deals, _yesterday(content, names), f"-# {_footnote(content)}"]),
        Row(play),
        Row(more),
    ]
    # A frame would narrow the picture.
    return Screen(blocks, framed=content.puzzle is None, names=names.players)


def _puzzle(content: Content, names: Names) -> list[Block]:
    solvers = []
    for tries, group in content.solvers.items():
        mark, line = _TRIES[tries]
        solvers.append(f"{mark} {line.fill(names=_group(content, group, MOST_SOLVERS, names))}")
    if not solvers and content.is_today:
        solvers = [say("Who will be first? It takes a minute, and no luck.")]
    answer = Button(
        say("Yesterday's answer") if content.is_today else say_as("a puzzle's solution", "Answer"),
        ShowDailyAnswer(content.day_looked_back_at, 0),
        enabled=content.has_answer,
    )
    return [
        *([_picture(content.puzzle)] if content.puzzle else []),
        *([_lines(solvers)] if solvers else []),
        Row([todays_puzzle_button()._replace(action=PuzzleFromPost(content.post)), answer]),
    ]


def _picture(puzzle: Puzzle) -> Picture:
    scene = puzzle_scene(puzzle)
    return Picture(draw_glimpse(scene), alt_text(scene), "puzzle.png", lambda: goal(puzzle))


def _news(name: str, news: News, names: Names) -> str:
    # A short month may end in a full stop, and so may the sentence.
    facts = {"name": _short(names.note(news.player, name)), "day": dated(news.day, "MMMMd")}
    match news.feat:
        case Feat.FIRST_WIN:
            return say(
                "**{name}** had a first win at {game} on {day}.", game=_variant(news), **facts
            )
        case Feat.FIRST_PUZZLE:
            return say("**{name}** solved a first Daily Puzzle on {day}.", **facts)
        case Feat.BADGE:
            badge = next(each for each in BADGES if each.key == news.about)
            return say("**{name}** earned the badge {badge} on {day}.", badge=badge.name, **facts)
        case Feat.BEST_TIME:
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
    champions = [f"**{_name(content, each, names)}**" for each in content.champions]
    points = content.champions[0].points
    if len(champions) > 1:
        return "👑 " + say_plural(
            "Last week's champions: {names}, with {n} point",
            "Last week's champions: {names}, with {n} points",
            points,
            names=listed(champions),
        )
    return "👑 " + say_plural(
        "Last week's champion: {name}, with {n} point",
        "Last week's champion: {name}, with {n} points",
        points,
        name=champions[0],
    )


def _streak(content: Content) -> str:
    streak = content.streak
    if streak is None:
        return ""
    line = "🔥 " + say_plural("Server streak: {n} day", "Server streak: {n} days", streak.length)
    if streak.last_day == content.day:
        return line
    return f"{line}. {say('The puzzle or a win keeps it going.')}" if content.is_today else ""


def _deal(content: Content, deal: DealResults, names: Names) -> str:
    podium, finished, playing = deal.podium, deal.others[Doing.FINISHED], deal.others[Doing.PLAYING]
    if content.calendar.is_ranked(content.day, content.now):
        # Translators: Their attempts are over, whether won or resigned. It may be one name.
        done = Phrase("Also finished: {names}") if podium.leaders else Phrase("Finished: {names}")
        groups = {done: finished, Phrase("Playing: {names}"): playing}
    else:
        done = Phrase("Also played: {names}") if podium.leaders else Phrase("Played: {names}")
        groups = {done: Group(finished.size + playing.size, finished.first_few + playing.first_few)}
    groups[Phrase("With help: {names}")] = deal.others[Doing.HELPED]
    lists = [
        str(line.fill(names=_group(content, group, MOST_NAMES, names)))
        for line, group in groups.items()
        if group.size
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
        return say("One attempt at each, against the clock. New cards at {time}.", time=renewal)
    if content.calendar.is_ranked(day, content.now):
        return say(
            "Those who have begun can finish until {time}.",
            time=moment(content.calendar.closes(day), "t"),
        )
    return say("This day is over. The blue buttons open today's.")


def _group(content: Content, group: Group, most: int, names: Names) -> str:
    nameable = [(player, name) for player, name in group.first_few if player in content.nameable]
    written = [_short(names.note(player, name)) for player, name in nameable[:most]]
    rest = group.size - len(written)
    if not written:
        return say_plural("{n} player", "{n} players", rest)
    if rest:
        # Translators: The end of a list of names: "Ann, Bob and 3 others".
        written.append(say_plural("{n} other", "{n} others", rest))
    return listed(written)


def _name(content: Content, one: Finisher | Standing, names: Names) -> str:
    if one.player not in content.nameable:
        return f"*{UNNAMED}*"
    return _short(names.note(one.player, one.name))


def _short(name: str) -> str:
    return plain(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…")


def _lines(lines: list[str]) -> str:
    return "\n".join(filter(None, lines))
