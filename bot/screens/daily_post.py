"""A server's daily post. It has names and figures, and never a card."""

from collections.abc import Sequence

from bot.actions.daily import PlayFromPost, ShowDailies
from bot.actions.settings import RemindMe
from bot.model.boards import Doing, Finisher, Group
from bot.model.days import closes, day_of, is_ranked, opens
from bot.render.words import count, duration
from bot.screens.daily import ONE_ATTEMPT
from bot.screens.deals import DAILY_PUZZLE, HOME
from bot.screens.figures import effort, medal
from bot.screens.names import plain
from bot.screens.screen import Button, Row, Screen, Style, divided, page
from bot.usecases.daily_post_content import MOST_NAMES, Content, DealResults
from bot.usecases.daily_standings import Podium
from engine.games.catalog import SOLITAIRES
from engine.scoring.streaks import DAY

LONGEST_NAME = 20
"""This keeps a line short on a phone, and the fullest post within Discord's 4,000 characters."""
UNNAMED = "*A player*"
WHAT_IT_IS = "Three games of solitaire a day, the same cards for everyone. The quickest win leads."


def daily_post(content: Content) -> Screen:
    """A deal that nobody has opened, and a day that nobody won, take up no room."""
    deals = [_deal(content, deal) for deal in content.deals]
    parts = [part for part in (*deals, _yesterday(content)) if part]
    play = [
        Button(f"Play {each.title}", PlayFromPost(content.post, each), Style.MAIN)
        for each in SOLITAIRES.values()
    ]
    day = content.day
    heading = [
        f"### Daily Deal · {day:%a} {day.day} {day:%b}",
        WHAT_IT_IS,
        _champions(content),
        _streak(content),
        "Who will be first?" if day == day_of(content.now) and not any(deals) else "",
    ]
    screen = page(
        "\n".join(filter(None, heading)),
        *(divided(parts) if parts else []),
        f"-# {_footnote(content)}",
        Row([*play, DAILY_PUZZLE]),
        Row([Button("Standings", ShowDailies()), Button("Remind me", RemindMe()), HOME]),
    )
    return screen._replace(names=content.players)


def _footnote(content: Content) -> str:
    day = content.day
    if day == day_of(content.now):
        return f"{ONE_ATTEMPT} New deals come at <t:{opens(day + DAY):.0f}:t>."
    if is_ranked(day, content.now):
        return f"Those who have begun can finish until <t:{closes(day):.0f}:t>."
    return "This day is over. The buttons open today's deals."


def _champions(content: Content) -> str:
    if not content.champions:
        return ""
    names = [f"**{_name(content, each.player, each.name)}**" for each in content.champions]
    title = "Last week's champions" if len(names) > 1 else "Last week's champion"
    return f"👑 {title}: {_listed(names)}, with {count(content.champions[0].points, 'point')}"


def _streak(content: Content) -> str:
    streak = content.streak
    if streak is None:
        return ""
    line = f"🔥 Server streak: {count(streak.length, 'day')}"
    if streak.last_day == content.day:
        return line
    return (
        f"{line}. A win or the puzzle today keeps it going."
        if content.day == day_of(content.now)
        else ""
    )


def _deal(content: Content, deal: DealResults) -> str:
    podium, finished, playing = deal.podium, deal.others[Doing.FINISHED], deal.others[Doing.PLAYING]
    lines = [
        f"{medal(one.place)} {_name(content, one.player, one.name)} · {effort(one.key)}"
        for one in podium.leaders
    ]
    if is_ranked(content.day, content.now):
        lines.append(_group(content, "Also finished" if lines else "Finished", finished))
        lines.append(_group(content, "⏳ Playing", playing))
    else:
        others = Group(finished.size + playing.size, finished.latest + playing.latest)
        lines.append(_group(content, "Also played" if lines else "Played", others))
    lines.append(_group(content, "With help", deal.others[Doing.HELPED]))
    if not any(lines):
        return ""
    return "\n".join(filter(None, [f"**{podium.board.variant.title}**{_winners(podium)}", *lines]))


def _group(content: Content, title: str, group: Group) -> str:
    if not group.size:
        return ""
    named = [each for each in group.latest if each[0] in content.nameable][:MOST_NAMES]
    names = [_name(content, *each) for each in named]
    if rest := group.size - len(names):
        names.append(count(rest, "other" if names else "player"))
    return f"{title}: {_listed(names)}"


def _yesterday(content: Content) -> str:
    lines = [_podium_in_brief(content, podium) for podium in content.yesterday if podium.leaders]
    day = content.day - DAY
    still_open = f" · open until <t:{closes(day):.0f}:t>" if is_ranked(day, content.now) else ""
    return "\n".join([f"**Yesterday**{still_open}", *lines]) if lines else ""


def _podium_in_brief(content: Content, podium: Podium) -> str:
    def entry(one: Finisher) -> str:
        time = duration(one.key.seconds) + (", with help" if one.key.helped else "")
        # No-break spaces keep a medal with its name and time when the line wraps.
        return f"{medal(one.place)}\xa0{_name(content, one.player, one.name)}\xa0({time})"

    leaders = " ".join(map(entry, podium.leaders))
    return f"{podium.board.variant.solitaire.title}: {leaders}{_winners(podium)}"


def _winners(podium: Podium) -> str:
    is_everyone = podium.winners == len(podium.leaders)
    return "" if is_everyone else f" · {count(podium.winners, 'winner')}"


def _name(content: Content, player: int, name: str) -> str:
    if player not in content.nameable:
        return UNNAMED
    return plain(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…")


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
