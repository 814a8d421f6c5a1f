"""A race's live post, its full standings, and the post that names its winner. None shows a card."""

from typing import NamedTuple

from bot.actions.races import CallOff, Join, OpenStandings, Rematch, StandingsPage, WatchRaceWinner
from bot.model.days import moment
from bot.model.races import Race, Racer, leaders
from bot.render.races import Lane, draw_field
from bot.render.text import ALT_LIMIT
from bot.render.words import duration, share
from bot.screens.deals import WINNERS_REPLAY, home_button
from bot.screens.figures import effort, medal, ordinal
from bot.screens.names import Legend, Names, plain
from bot.screens.race_words import CALLED_OFF, invitation, score_lines, verdict
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style, divided, page
from bot.usecases.races import Standings
from engine.language import Phrase, number, say, say_plural

LANES = 8
"""The most racers drawn in a race's picture. A phone shows this many with the buttons in view."""
PAGE = 20
AT_AN_ENDING = 5
_ORDER = Phrase(
    "Wins come first: the quickest, then the fewest moves. The rest go by progress, which "
    "counts the cards turned over, put in runs and cleared. Help costs an attempt its place."
)


def race_post(standings: Standings) -> Screen:
    race, closed, names = standings.race, standings.closed, Names()
    buttons = [
        Button(say("Join"), Join(race.id), Style.MAIN, enabled=not (closed or race.called_off))
    ]
    if standings.inviting:
        buttons.append(Button(say("Decline"), CallOff(race.id, as_host=False)))
        buttons.append(Button(say("Withdraw"), CallOff(race.id, as_host=True)))
    buttons.append(_standings_button(race))
    if closed:
        buttons.append(_rematch(race))
    words = verdict(standings, names) if closed else invitation(standings, names)
    heading = "\n".join([f"### {_title(race)}", words, *score_lines(standings, names)])
    field = [_results_withheld(standings)] if standings.inviting else _picture(standings)
    rows = [Row([*buttons, home_button()]), *([Row([_watch(standings)])] if closed else [])]
    in_lanes = {racer.player for racer in standings.field[:LANES]}
    # The post has no frame, because one would narrow the picture.
    return Screen([heading, *field, *rows], names=names.players | in_lanes)


def winner_post(standings: Standings) -> Screen:
    names = Names()
    # Translators: {race} is a title, such as "Duel: Spider · 2 suits". No word can agree with it.
    over = say("**{race}** is over.", race=_title(standings.race))
    lines = [over, verdict(standings, names), *score_lines(standings, names)]
    buttons = [_rematch(standings.race), _watch(standings), home_button()]
    return Screen(["\n".join(lines), Row(buttons)], names=names.players)


def _on_page(standings: Standings, page_number: int) -> list[Racer]:
    return standings.field[_nearest_page(standings, page_number) * PAGE :][:PAGE]


def standings_page(standings: Standings, reader: int, page_number: int) -> Screen:
    race, field = standings.race, standings.field
    page_number = _nearest_page(standings, page_number)
    lines = [_line(racer, standings, reader) for racer in _on_page(standings, page_number)]
    if standings.inviting:
        lines = [_results_withheld(standings)]
    more = len(field) > (page_number + 1) * PAGE
    paging = [
        Button(say("Previous"), StandingsPage(race.id, page_number - 1), enabled=page_number > 0),
        Button(say("Next"), StandingsPage(race.id, page_number + 1), enabled=more),
    ]
    screen = page(
        f"### {_title(race)}\n{_state(standings)}",
        *divided(["\n".join(lines) or say("Nobody is in the standings.")]),
        *_own_place(standings, reader),
        f"-# {_ORDER}",
        *([Row(paging)] if len(field) > PAGE else []),
    )
    # Listing the invited opponent has Discord asked about them. If they have left the server,
    # that ends the invitation.
    invited = [race.opponent] if race.opponent and standings.inviting else []
    listed = [racer.player for racer in _on_page(standings, page_number)]
    return screen._replace(names=[*invited, *listed])


def at_an_ending(standings: Standings, reader: int) -> list[Block]:
    """Return the short standings below a racer's finished game: the leaders and the reader."""
    field = standings.field
    shown = _leaders_and(reader, field)
    more = [f"-# {_more(len(field) - len(shown))}"] if len(shown) < len(field) else []
    lines = [_line(racer, standings, reader) for racer in shown]
    if standings.inviting:
        lines = [_results_withheld(standings)]
    # A private message is never redrawn, so its words must stay true.
    as_of = say("At {time}", time=moment(standings.at, "t"))
    heading = say("Final standings") if standings.closed else as_of
    if how := standings.race.called_off:
        lines.append(str(CALLED_OFF[how]))
    words = "\n".join([f"**{heading}**", *lines, *more, *score_lines(standings, Names())])
    watch = [_watch(standings)] if standings.race.closes_at else []
    return [words, Row([_standings_button(standings.race), *watch])]


def _watch(standings: Standings) -> Button:
    may_have_one = not standings.closed or any(racer.won for racer in leaders(standings.field))
    return Button(str(WINNERS_REPLAY), WatchRaceWinner(standings.race.id), enabled=may_have_one)


class Rival(NamedTuple):
    """A racer as the browser shows them beside the table. The name is not escaped for markdown."""

    name: str
    progress: int
    note: str
    own: bool


def rivals(standings: Standings, reader: int) -> list[Rival]:
    """Return the leaders and the reader, for the browser to show beside the table.

    The list is empty until two have joined, and while a duel's invitation is open.
    """
    field = [] if standings.inviting or len(standings.field) < 2 else standings.field
    return [
        Rival(racer.name, racer.progress, _note(racer), racer.player == reader)
        for racer in _leaders_and(reader, field)
    ]


def _leaders_and(reader: int, field: list[Racer]) -> list[Racer]:
    return [each for n, each in enumerate(field) if n < AT_AN_ENDING or each.player == reader]


def _standings_button(race: Race) -> Button:
    return Button(say("Standings"), OpenStandings(race.id))


def _results_withheld(standings: Standings) -> str:
    joined = [say("**{name}** has joined.", name=plain(racer.name)) for racer in standings.field]
    return " ".join([*joined, say("Results are shown once both players have joined.")])


def _more(racers: int) -> str:
    # Translators: Below a list of players that is cut short.
    return say_plural("and {n} more", "and {n} more", racers)


def _nearest_page(standings: Standings, page_number: int) -> int:
    return max(0, min(page_number, (len(standings.field) - 1) // PAGE))


def _title(race: Race) -> str:
    return race.kind.title(race.deal.variant)


def _rematch(race: Race) -> Button:
    return Button(say("Rematch"), Rematch(race.id), Style.GOOD)


def _state(standings: Standings) -> str:
    closes_at = standings.race.closes_at
    if closes_at is None:
        return f"**{say('First attempts')}**"
    if standings.closed:
        return f"**{say('Final standings')}**"
    return say("**So far** · closes {from_now}", from_now=moment(closes_at, "R"))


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
    title = say_plural("{n} player", "{n} players", len(field))
    if wins:
        # Translators: So many of the players have won.
        title += " · " + say_plural("{n} won", "{n} won", wins)
    more = _more(len(field) - LANES) if len(field) > LANES else ""
    if not field:
        title, more = say("On your marks"), say("Nobody has joined yet")
    told = [f"{racer.name}, {_note(racer)}" for racer in field[:LANES]]
    alt = ". ".join(filter(None, [title, *told, more]))[:ALT_LIMIT]
    listed = [_line(racer, standings, None) for racer in field[:LANES]]
    picture = Picture(
        draw_field(title, lanes, more), alt, "race.png", lambda: "\n".join([*listed, more]).strip()
    )
    return [picture, *legend.lines()]


def _note(racer: Racer) -> str:
    note = duration(racer.key.seconds) if racer.won else share(racer.progress / 100)
    if racer.key.helped or racer.unplaced:
        return f"{say('with help')} · {note}"
    return f"{say('resigned')} · {note}" if racer.outcome and not racer.won else note


def _line(racer: Racer, standings: Standings, reader: int | None) -> str:
    note = effort(racer.key) if racer.won and not racer.unplaced else _note(racer)
    place = "`–`"
    if racer.place and racer.progress:
        place = medal(racer.place) if racer.won or standings.closed else f"`{number(racer.place)}`"
    line = f"{place} **{plain(racer.name)}** · {note}"
    return f"{line} ← {say('you')}" if racer.player == reader else line


def _own_place(standings: Standings, reader: int) -> list[str]:
    field = standings.field
    own = next((racer for racer in field if racer.player == reader), None)
    if own is None or own.place is None or len(field) <= PAGE:
        return []
    return [say("You are **{place}** of {players}.", place=ordinal(own.place), players=len(field))]
