"""A race's live post, its full standings, and the naming of its winner. None shows a card."""

from typing import NamedTuple

from bot.actions.races import CallOff, Join, OpenStandings, Rematch, StandingsPage, WatchRaceWinner
from bot.model.boards import RankKey
from bot.model.races import Race, Racer, leaders
from bot.render.races import Lane, draw_field
from bot.render.text import ALT_LIMIT
from bot.render.words import count, duration
from bot.screens.deals import WINNERS_REPLAY, home_button
from bot.screens.figures import effort, medal, ordinal
from bot.screens.names import Legend, plain
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style, divided, page
from bot.usecases.races import GONE, Standings
from engine.language import Phrase, say

LANES = 8
"""As many as a phone shows with the buttons still in view."""
PAGE = 20
AT_AN_ENDING = 5
MOST_NAMED = 3


def race_post(standings: Standings | None) -> Screen:
    if standings is None:
        return page(GONE)
    race, closed = standings.race, standings.closed
    buttons = [Button("Join", Join(race.id), Style.MAIN, enabled=not closed)]
    if standings.inviting:
        buttons.append(Button("Decline", CallOff(race.id, as_host=False)))
        buttons.append(Button("Withdraw", CallOff(race.id, as_host=True)))
    buttons.append(_standings_button(race))
    if closed:
        buttons.append(_rematch(race))
    words = _verdict(standings) if closed else _invitation(standings)
    # Without a frame, which would narrow the picture.
    heading = "\n".join([f"### {_title(race)}", words, *_score(standings)])
    field = [_sealed(standings)] if standings.inviting else _picture(standings)
    rows = [Row([*buttons, home_button()]), *([Row([_watch(standings)])] if closed else [])]
    return Screen([heading, *field, *rows], names=_named(standings, 0))


def winner_post(standings: Standings | None) -> Screen:
    if standings is None:
        return page(GONE)
    lines = [f"**{_title(standings.race)}** is over.", _verdict(standings), *_score(standings)]
    buttons = [_rematch(standings.race), _watch(standings), home_button()]
    return Screen(["\n".join(lines), Row(buttons)], names=_named(standings, 0))


def _named(standings: Standings, number: int) -> list[int]:
    """A duel's opponent may never have played, and is only looked for while they are awaited."""
    race = standings.race
    awaited = [race.opponent] if race.opponent and standings.inviting else []
    return [*standings.names, *awaited, *(racer.player for racer in _on_page(standings, number))]


def _on_page(standings: Standings, number: int) -> list[Racer]:
    return standings.field[_nearest_page(standings, number) * PAGE :][:PAGE]


def standings_page(standings: Standings, reader: int, number: int) -> Screen:
    race, field, number = standings.race, standings.field, _nearest_page(standings, number)
    lines = [_line(racer, standings, reader) for racer in _on_page(standings, number)]
    if standings.inviting:
        lines = [_sealed(standings)]
    more = len(field) > (number + 1) * PAGE
    paging = [
        Button("Previous", StandingsPage(race.id, number - 1), enabled=number > 0),
        Button("Next", StandingsPage(race.id, number + 1), enabled=more),
    ]
    screen = page(
        f"### {_title(race)}\n{_state(standings)}",
        *divided(["\n".join(lines) or "Nobody is in the standings."]),
        *_own_place(standings, reader),
        "-# Wins come first: the quickest, then the fewest moves. The rest go by progress, which "
        "counts the cards turned over, put in runs and cleared. Help costs an attempt its place.",
        *([Row(paging)] if len(field) > PAGE else []),
    )
    return screen._replace(names=_named(standings, number))


def at_an_ending(standings: Standings, reader: int) -> list[Block]:
    """The leaders and the reader, below the reader's finished game."""
    field = standings.field
    shown = _leaders_and(reader, field)
    more = [f"-# and {len(field) - len(shown):,} more"] if len(shown) < len(field) else []
    lines = [_line(racer, standings, reader) for racer in shown]
    if standings.inviting:
        lines = [_sealed(standings)]
    # A private message is never redrawn, so its words must stay true.
    heading = "**Final standings**" if standings.closed else f"**At <t:{standings.at:.0f}:t>**"
    words = "\n".join([heading, *lines, *more, *_score(standings)])
    watch = [_watch(standings)] if standings.race.closes_at else []
    return [words, Row([_standings_button(standings.race), *watch])]


def _watch(standings: Standings) -> Button:
    may_have_one = not standings.closed or any(racer.won for racer in leaders(standings.field))
    return Button(WINNERS_REPLAY, WatchRaceWinner(standings.race.id), enabled=may_have_one)


class Rival(NamedTuple):
    """A racer, for a browser that shows them beside the table. The name is plain text."""

    name: str
    progress: int
    note: str
    own: bool


def rivals(standings: Standings, reader: int) -> list[Rival]:
    """The leaders and the reader. A duel's results stay sealed until both have joined."""
    field = [] if standings.inviting or len(standings.field) < 2 else standings.field
    return [
        Rival(racer.name, racer.progress, _note(racer), racer.player == reader)
        for racer in _leaders_and(reader, field)
    ]


def _leaders_and(reader: int, field: list[Racer]) -> list[Racer]:
    return [each for n, each in enumerate(field) if n < AT_AN_ENDING or each.player == reader]


def _standings_button(race: Race) -> Button:
    return Button("Standings", OpenStandings(race.id))


def _sealed(standings: Standings) -> str:
    joined = "".join(f"**{plain(racer.name)}** has joined. " for racer in standings.field)
    return f"{joined}Results are shown once both players have joined."


def _nearest_page(standings: Standings, number: int) -> int:
    return max(0, min(number, (len(standings.field) - 1) // PAGE))


def _title(race: Race) -> str:
    return (
        say("Duel: {game}", game=race.deal.variant.title)
        if race.opponent
        else race.kind.title(race.deal.variant)
    )


def _rematch(race: Race) -> Button:
    return Button("Rematch", Rematch(race.id), Style.GOOD)


def _invitation(standings: Standings) -> str:
    race = standings.race
    host = _name(standings, race.host)
    if race.closes_at is None:
        rule = ", with the relaxed rule" if race.deal.options.relaxed else ""
        unsolved = " No solution is known." if race.deal.unsolved else ""
        return (
            f"{host} dares you to a game of solitaire on the cards that they had{rule}.\n"
            f"-# You play in private, for no points. Your first attempt is ranked.{unsolved}"
        )
    when = f"<t:{race.closes_at:.0f}:R>"
    if standings.inviting:
        opening = (
            f"{host} challenges <@{race.opponent}> at solitaire. Each has "
            f"{count(race.minutes or 0, 'minute')} from their own Join. "
            f"The invitation ends <t:{race.invited_until:.0f}:R>."
        )
    elif race.opponent:
        opening = f"A solitaire duel. It closes when the play is over, or {when}."
    else:
        opening = f"{host} has started a solitaire race that anyone may join. It closes {when}."
    return (
        f"{opening}\n-# Each of you plays the same cards in private, and the quickest win comes "
        "first. Your clock starts when you see them."
    )


def _verdict(standings: Standings) -> str:
    first = leaders(standings.field)
    if standings.race.opponent and not standings.field:
        return "This duel did not take place."
    if not first:
        return "It closed with no winner."
    best = first[0]
    how = _in_time(best.key) if best.won else f"on progress, with {best.progress}%"
    if len(standings.field) == 1:
        alone = f"won {how}" if best.won else f"came {best.progress}% of the way"
        return f"**{plain(best.name)}** {alone}. Nobody else is in the standings."
    if len(first) == 1:
        return f"🏆 **{plain(best.name)}** wins {how}."
    names = " and ".join(f"**{plain(racer.name)}**" for racer in first)
    return f"🤝 {names if len(first) <= MOST_NAMED else f'{len(first):,} players'} tie {how}."


def _in_time(key: RankKey) -> str:
    return f"in {duration(key.seconds)} and {count(key.moves, 'move')}"


def _score(standings: Standings) -> list[str]:
    score = standings.score
    if len(standings.names) < 2 or not score:
        return []
    host, opponent = standings.names
    return [
        f"Their score: {_name(standings, host)} {score[host]} – "
        f"{score[opponent]} {_name(standings, opponent)}"
    ]


def _name(standings: Standings, player: int | None) -> str:
    name = standings.names.get(player or 0)
    return f"**{plain(name)}**" if name else "Someone"


def _state(standings: Standings) -> str:
    closes_at = standings.race.closes_at
    if closes_at is None:
        return "**First attempts**"
    return (
        "**Final standings**" if standings.closed else f"**So far** · closes <t:{closes_at:.0f}:R>"
    )


def _picture(standings: Standings) -> list[Block]:
    field = standings.field
    if standings.closed and not field:
        return []
    lanes: list[Lane] = []
    legend = Legend(Phrase("Racer {letter}"))
    for racer in field[:LANES]:
        name = legend.drawn(racer.name)
        running = not (racer.outcome or standings.closed)
        lanes.append(Lane(racer.place, name, racer.progress, _note(racer), running))
    wins = sum(racer.won and not racer.unplaced for racer in field)
    title = count(len(field), "player") + (f" · {wins:,} won" if wins else "")
    more = f"and {len(field) - LANES:,} more" if len(field) > LANES else ""
    if not field:
        title, more = "On your marks", "Nobody has joined yet"
    told = [f"{racer.name}, {_note(racer)}" for racer in field[:LANES]]
    alt = ". ".join(filter(None, [title, *told, more]))[:ALT_LIMIT]
    listed = [_line(racer, standings, None) for racer in field[:LANES]]
    picture = Picture(
        draw_field(title, lanes, more), alt, "race.png", lambda: "\n".join([*listed, more]).strip()
    )
    return [picture, *legend.lines()]


def _note(racer: Racer) -> str:
    note = duration(racer.key.seconds) if racer.won else f"{racer.progress}%"
    if racer.key.helped or racer.unplaced:
        return f"with help · {note}"
    return f"resigned · {note}" if racer.outcome and not racer.won else note


def _line(racer: Racer, standings: Standings, reader: int | None) -> str:
    note = effort(racer.key) if racer.won and not racer.unplaced else _note(racer)
    place = "`–`"
    if racer.place and racer.progress:
        place = medal(racer.place) if racer.won or standings.closed else f"`{racer.place:,}`"
    line = f"{place} **{plain(racer.name)}** · {note}"
    return f"{line} ← you" if racer.player == reader else line


def _own_place(standings: Standings, reader: int) -> list[str]:
    field = standings.field
    own = next((racer for racer in field if racer.player == reader), None)
    if own is None or own.place is None or len(field) <= PAGE:
        return []
    return [f"You are **{ordinal(own.place)}** of {len(field):,}."]
