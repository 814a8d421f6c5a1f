"""The Daily Deal's screens: today's deals, a past day, a player's standing and a shared result."""

from datetime import date

import numpy as np

from bot.actions.daily import OpenDaily, ShareDaily, ShowDailies, ShowPastDay, WatchDailyWinner
from bot.actions.deals import ResumeInPrivate
from bot.actions.leaderboards import OpenBoard
from bot.actions.puzzles import ShowDailyAnswer
from bot.actions.settings import RemindMe
from bot.model.boards import DAILY_BOARD, Period, Rank
from bot.model.days import moment
from bot.model.saved_game import SavedGame
from bot.render.times import draw_times
from bot.render.words import duration, share
from bot.screens.deals import WINNERS_REPLAY, home_button, todays_puzzle_button
from bot.screens.figures import day_name, effort, medal, out_of, streak
from bot.screens.names import plain
from bot.screens.screen import (
    Aside,
    Block,
    Button,
    Divider,
    Picture,
    Row,
    Screen,
    Style,
    divided,
    page,
)
from bot.screens.status import small
from bot.usecases.daily_standings import DailyStanding, PastDay, Podium, Today
from bot.usecases.streaks import StreakNow
from engine.game import Outcome
from engine.games.catalog import Solitaire
from engine.language import say, say_plural
from engine.scoring.streaks import DAY

BAR_LENGTH = 10


def todays_deals_button() -> Button:
    return Button(say("Today's deals"), ShowDailies(), Style.MAIN)


def today_page(today: Today) -> Screen:
    yesterday = [
        Button(
            say("Yesterday's {game}", game=saved.deal.variant.solitaire.title),
            ResumeInPrivate(saved.at),
        )
        for saved in today.won_yesterday
    ]
    board = Button(say("Leaderboard"), OpenBoard(DAILY_BOARD, Period.WEEK))
    answer = Button(
        say("Yesterday's answer"), ShowDailyAnswer(today.day - DAY, 0), enabled=today.has_answer
    )
    past = Button(say("Yesterday"), ShowPastDay(today.day - DAY))
    rule = say("One attempt at each deal, in private. The clock starts when you open a deal.")
    renewal = say("New deals come at {time}, {from_now}.", **_when(today.ends_at))
    screen = page(
        f"{_heading(today.day)}\n{streak_line(today.streak)}",
        *divided(_deal(today, podium) for podium in today.podiums),
        f"-# {rule} {renewal}",
        Row([todays_puzzle_button(), answer]),
        Row([board, past, Button(say("Remind me"), RemindMe()), home_button()]),
        *([Row(yesterday)] if yesterday else []),
    )
    return screen._replace(names=[one.player for each in today.podiums for one in each.leaders])


def streak_line(now: StreakNow) -> str:
    line = streak(now.length) if now.length else say("Win any daily to start a streak")
    if now.length < now.best:
        # Translators: The player's longest streak, in days.
        line += " · " + say("best {days}", days=now.best)
    if now.kept_today or now.ends_at is None:
        return line
    notes = [say("Yesterday is forgiven.")] if now.missed_yesterday else []
    # Translators: {from_now} reads like "in 3 hours".
    notes.append(
        say("Without a win, your streak ends {from_now}.", from_now=moment(now.ends_at, "R"))
    )
    return f"{line}\n-# {' '.join(notes)}"


def clock_notice(saved: SavedGame, day: date, today: date) -> str:
    whose = [] if day == today else [say("This is yesterday's deal.")]
    # Translators: {ago} reads like "5 minutes ago".
    started = say("Your clock started {ago}.", ago=moment(saved.game.dealt_at, "R"))
    return " ".join(["⏱️", *whose, started, _closing(saved.seat.closes_at or 0)])


def past_day_page(past: PastDay) -> Screen:
    """The page of a past day's results.

    Winners are named, and their replays offered, only in their own server.
    """

    def deal(podium: Podium) -> list[Block]:
        solitaire = podium.board.variant.solitaire
        words = "\n".join(_podium(podium, say("Nobody has taken a place.")))
        watch = WatchDailyWinner(past.day, solitaire)
        replay = Button(str(WINNERS_REPLAY), watch, enabled=solitaire.key in past.played)
        # Beside the podium, the button would take half of a phone's width.
        return [Divider(), words, Row([replay])] if podium.leaders else [Divider(), words]

    names = [one.player for each in past.podiums for one in each.leaders]
    notes = [_closing(past.closes_at)] if past.closes_at else []
    if names:
        notes.append(say("Those who played a deal can watch its winner once it has closed."))
    screen = page(
        _heading(past.day),
        *(block for podium in past.podiums for block in deal(podium)),
        Divider(),
        *([small(notes)] if notes else []),
        Row([Button(say("Puzzle's answer"), ShowDailyAnswer(past.day, 0)), todays_deals_button()]),
    )
    return screen._replace(names=names)


def finish(saved: SavedGame, standing: DailyStanding, *, in_a_server: bool) -> list[Block]:
    """Return the part of a daily's ending that shows the player's place and everyone's times."""
    everywhere, here, times = standing.everywhere, standing.here, standing.times
    lines = []
    if everywhere:
        lines.append(_places(everywhere, here))
    elif saved.game.tally.helped:
        lines.append(say("An attempt with help takes no place."))
    if saved.game.outcome is Outcome.WON and not saved.late:
        lines.append(streak(standing.streak))
    if not times:
        lines.append(say("Nobody has taken a place yet."))
    blocks: list[Block] = ["\n".join(lines)] if lines else []
    # A plot of the player's own time alone would compare it with nothing.
    if len(times) > bool(everywhere):
        blocks.append(_times(saved, standing))
    buttons = [todays_deals_button()._replace(style=Style.PLAIN)]
    if not saved.practice or saved.game.outcome is Outcome.RESIGNED:
        buttons.insert(0, Button(say("Share"), ShareDaily(saved.id), Style.GOOD))
    if in_a_server:
        solitaire = saved.deal.variant.solitaire
        buttons.append(Button(str(WINNERS_REPLAY), WatchDailyWinner(standing.day, solitaire)))
    return [*blocks, Row(buttons)]


def _places(everywhere: Rank, here: Rank | None) -> str:
    if everywhere.of == 1:
        return say("Yours is the **first ranked win** of this deal.")
    rank = out_of(everywhere)
    if here is None or here == everywhere:
        # Translators: A rank reads like "2nd of 14".
        return say("You are {rank} overall.", rank=rank)
    if here.of == 1:
        return say("You are {rank} overall, with the first ranked win in this server.", rank=rank)
    return say(
        "You are {rank} overall, and {rank_here} in this server.", rank=rank, rank_here=out_of(here)
    )


def _times(saved: SavedGame, standing: DailyStanding) -> Block:
    times = standing.times
    first, median = duration(times[0]), duration(float(np.median(times)))
    # Translators: Two times, on one line of a picture.
    figures = say("1st place {first} · median {median}", first=first, median=median)
    finishers = say_plural("{n} finisher", "{n} finishers", len(times))
    summary = f"{finishers} · {figures}"
    if saved.settings.text_mode:
        return summary
    title = f"{saved.deal.variant.solitaire.title} · {day_name(standing.day)}"
    plot = draw_times(title, times, saved.rank_key if standing.everywhere else None, figures)
    return Picture(plot, say("How long everyone took: {figures}.", figures=summary), "times.png")


def shared(name: str, saved: SavedGame, standing: DailyStanding, percent: int) -> Screen:
    """The public post of a player's daily result. It shows no card or move, so it spoils nothing.

    The place is the one in this server. `percent` is how far a resigned game got.
    """
    solitaire, filled = saved.deal.variant.solitaire, percent * BAR_LENGTH // 100
    player, figures = plain(name), effort(saved.rank_key)
    if saved.game.outcome is Outcome.WON:
        # Translators: {effort} reads like "4:07 · 120 moves".
        lines = ["🏆 " + say("**{name}** won in {effort}", name=player, effort=figures)]
        if (here := standing.here) and here.of > 1:
            lines.append(say("{rank} so far", rank=out_of(here)))
        elif here:
            lines.append(say("The first ranked win here"))
        lines.append(streak(standing.streak))
    else:
        lines = ["🏳️ " + say("**{name}** resigned after {effort}", name=player, effort=figures)]
        lines.append(f"{'🟩' * filled}{'⬛' * (BAR_LENGTH - filled)} {share(percent / 100)}")
    title = say("Daily {game}", game=solitaire.title)
    return page(
        "\n".join([f"### {title} · {day_name(standing.day)}", *lines]),
        Row([_play(solitaire, say("Play"))]),
        "-# " + say("Play opens today's deal in private, and starts your clock."),
    )


def _deal(today: Today, podium: Podium) -> Aside:
    solitaire = podium.board.variant.solitaire
    saved, place = today.attempts.get(solitaire.key), today.places.get(solitaire.key)
    button, own = _play(solitaire, say("Play")), ""
    if solitaire.key in today.carried_over:
        button = _play(solitaire, say("Resume"))
        own = say("Yesterday's deal is unfinished, and still ranked.")
        if saved and not saved.game.outcome:
            own += " " + say("Today's clock is running too.")
    elif solitaire.key in today.spent:
        button, own = button._replace(enabled=False), say("You have had your attempt.")
    elif saved and not saved.game.outcome:
        button, own = _play(solitaire, say("Resume")), say("Your clock is running.")
    elif saved:
        button = Button(say("Result"), ResumeInPrivate(saved.at))
        own = _own_result(saved, place, podium)
    return Aside("\n".join([*_podium(podium, say("First place is open.")), own]).strip(), button)


def _own_result(saved: SavedGame, place: int | None, podium: Podium) -> str:
    if saved.game.outcome is not Outcome.WON:
        return say("You resigned.")
    figures = [effort(saved.rank_key)]
    if place and podium.winners > 1:
        figures.insert(0, out_of(Rank(place, podium.winners)))
    if podium.board.guild and not place:
        figures.append(say("no place") if saved.practice else say("not counted here"))
    return say("You: {figures}", figures=" · ".join(figures))


def _podium(podium: Podium, if_empty: str) -> list[str]:
    title = f"**{podium.board.variant.title}**"
    winners = say_plural("{n} winner", "{n} winners", podium.winners)
    return [
        f"{title} · {winners}" if podium.winners else f"{title}\n{if_empty}",
        *(f"{medal(one.place)} {plain(one.name)} · {effort(one.key)}" for one in podium.leaders),
    ]


def _play(solitaire: Solitaire, label: str) -> Button:
    return Button(label, OpenDaily(solitaire), Style.MAIN)


def _heading(day: date) -> str:
    return f"## {say('Daily Deal')} · {day_name(day)}"


def _closing(at: float) -> str:
    # Translators: {time} reads like "14:00", and {from_now} like "in 3 hours".
    return say("Ranking closes at {time}, {from_now}.", **_when(at))


def _when(at: float) -> dict[str, str]:
    return {"time": moment(at, "t"), "from_now": moment(at, "R")}
