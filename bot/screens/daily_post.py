"""A server's daily post: the puzzle, and then names and figures. It shows no card of a deal."""

from bot.actions.daily import PlayFromPost, PuzzleFromPost, ShowDailies, ShowPastDay
from bot.actions.puzzles import ShowDailyAnswer
from bot.actions.settings import RemindMe
from bot.model.boards import Doing, Finisher, Group
from bot.model.days import closes, is_ranked, opens
from bot.model.news import Feat, News
from bot.render.picture import draw_glimpse
from bot.render.text import alt_text
from bot.render.words import count, duration, listed
from bot.screens.deals import home_button, todays_puzzle_button
from bot.screens.figures import medal, short_day
from bot.screens.names import UNNAMED, plain
from bot.screens.puzzle_words import goal
from bot.screens.puzzles import puzzle_scene
from bot.screens.screen import Block, Button, Divider, Picture, Row, Screen, Style
from bot.usecases.daily_post_content import MOST_NAMES, MOST_SOLVERS, Content, DealResults
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.puzzles.puzzle import Puzzle
from engine.scoring.badges import BADGES
from engine.scoring.streaks import DAY

LONGEST_NAME = 16
"""This keeps the fullest post short on a phone, and within Discord's 4,000 characters."""
_TRIES = {1: "🎯 First try", 2: "✌️ Second try", 3: "💪 More tries"}


def daily_post(content: Content) -> Screen:
    """What nobody has played takes up no room."""
    day = content.day
    heading = [
        f"### Daily Puzzle · {day:%a} {short_day(day)}",
        _news(*content.news) if content.news else "",
        _champions(content),
        _streak(content),
    ]
    deals = [
        "**Daily Deal** · three games of solitaire",
        *(_deal(content, deal) for deal in content.deals),
    ]
    play = [
        Button(f"Play {each.title}", PlayFromPost(content.post, each), Style.MAIN)
        for each in SOLITAIRES.values()
    ]
    past = ShowPastDay(content.day_looked_back_at)
    more = [
        Button("Standings", ShowDailies()),
        Button("Yesterday" if content.is_today else "Results", past),
        Button("Remind me", RemindMe()),
        home_button(),
    ]
    blocks = [
        _lines(heading),
        *_puzzle(content),
        Divider(),
        _lines([*deals, _yesterday(content), f"-# {_footnote(content)}"]),
        Row(play),
        Row(more),
    ]
    # A frame would narrow the picture.
    return Screen(blocks, framed=content.puzzle is None, names=content.players)


def _puzzle(content: Content) -> list[Block]:
    solvers = [
        f"{_TRIES[tries]}: {_group(content, group, MOST_SOLVERS)}"
        for tries, group in content.solvers.items()
    ]
    if not solvers and content.is_today:
        solvers = ["Who will be first? It takes a minute, and no luck."]
    answer = Button(
        "Yesterday's answer" if content.is_today else "Answer",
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


def _news(name: str, news: News) -> str:
    match news.feat:
        case Feat.FIRST_WIN:
            deed = f"had a first win at {_variant(news)}"
        case Feat.FIRST_PUZZLE:
            deed = "solved a first Daily Puzzle"
        case Feat.BADGE:
            badge = next(each for each in BADGES if each.key == news.about)
            deed = f"earned the badge {badge.name}"
        case Feat.BEST_TIME:
            deed = f"set a personal best of {duration(news.figure)} at {_variant(news)}"
        case Feat.STREAK:
            deed = f"reached a {news.figure:,}-day streak"
    return f"📰 **{_short(name)}** {deed} on {short_day(news.day)}."


def _variant(news: News) -> str:
    variant = VARIANTS[news.about]
    return f"{variant.solitaire.title} ({variant.label})" if variant.label else variant.title


def _champions(content: Content) -> str:
    if not content.champions:
        return ""
    names = [f"**{_name(content, each.player, each.name)}**" for each in content.champions]
    title = "Last week's champions" if len(names) > 1 else "Last week's champion"
    return f"👑 {title}: {listed(names)}, with {count(content.champions[0].points, 'point')}"


def _streak(content: Content) -> str:
    streak = content.streak
    if streak is None:
        return ""
    line = f"🔥 Server streak: {count(streak.length, 'day')}"
    if streak.last_day == content.day:
        return line
    return f"{line}. The puzzle or a win keeps it going." if content.is_today else ""


def _deal(content: Content, deal: DealResults) -> str:
    podium, finished, playing = deal.podium, deal.others[Doing.FINISHED], deal.others[Doing.PLAYING]
    if is_ranked(content.day, content.now):
        groups = {"Also finished" if podium.leaders else "Finished": finished, "Playing": playing}
    else:
        others = Group(finished.size + playing.size, finished.first_few + playing.first_few)
        groups = {"Also played" if podium.leaders else "Played": others}
    groups["With help"] = deal.others[Doing.HELPED]
    lists = [
        f"{title}: {_group(content, group, MOST_NAMES)}"
        for title, group in groups.items()
        if group.size
    ]
    if not (podium.leaders or lists):
        return ""
    leaders = [_finisher(content, one) for one in podium.leaders]
    first_line = " ".join([f"**{podium.board.variant.solitaire.title}**", *leaders])
    return f"{first_line}\n-# {' · '.join(lists)}" if lists else first_line


def _finisher(content: Content, one: Finisher) -> str:
    time = duration(one.key.seconds) + (", with help" if one.key.helped else "")
    # No-break spaces keep a medal with its name and time when the line wraps.
    return f"{medal(one.place)}\xa0{_name(content, one.player, one.name)}\xa0({time})"


def _yesterday(content: Content) -> str:
    wins = [
        f"{podium.board.variant.solitaire.title}\xa0🥇\xa0"
        + listed([_name(content, one.player, one.name) for one in podium.leaders])
        for podium in content.yesterday
    ]
    title = "Yesterday so far" if is_ranked(content.day - DAY, content.now) else "Yesterday"
    return f"-# **{title}:** {' · '.join(wins)}" if wins else ""


def _footnote(content: Content) -> str:
    day = content.day
    if content.is_today:
        return f"One attempt each, against the clock. New cards at <t:{opens(day + DAY):.0f}:t>."
    if is_ranked(day, content.now):
        return f"Those who have begun can finish until <t:{closes(day):.0f}:t>."
    return "This day is over. The blue buttons open today's."


def _group(content: Content, group: Group, most: int) -> str:
    names = [_short(name) for player, name in group.first_few if player in content.nameable][:most]
    if rest := group.size - len(names):
        names.append(count(rest, "other" if names else "player"))
    return listed(names)


def _name(content: Content, player: int, name: str) -> str:
    return _short(name) if player in content.nameable else f"*{UNNAMED}*"


def _short(name: str) -> str:
    return plain(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…")


def _lines(lines: list[str]) -> str:
    return "\n".join(filter(None, lines))
