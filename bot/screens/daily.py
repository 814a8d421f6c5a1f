"""The Daily Deal: today's three, a past day's, a finisher's place and a shared result."""

from datetime import date

import numpy as np

from bot.actions.daily import OpenDaily, ShareDaily, ShowDailies, ShowPastDay, WatchDailyWinner
from bot.actions.deals import ResumeInPrivate
from bot.actions.leaderboards import OpenBoard
from bot.actions.puzzles import ShowDailyAnswer
from bot.model.boards import DAILY_BOARD, Period, Rank
from bot.model.days import closes, opens
from bot.model.saved_game import SavedGame
from bot.render.times import draw_times
from bot.render.words import count, duration
from bot.screens.deals import WINNERS_REPLAY, todays_puzzle_button
from bot.screens.figures import day_name, effort, medal, out_of, streak
from bot.screens.names import plain
from bot.screens.screen import (
    Aside,
    Block,
    Button,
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
from engine.scoring.streaks import DAY

BAR_LENGTH = 10


def todays_deals_button() -> Button:
    return Button("Today's deals", ShowDailies(), Style.MAIN)


ONE_ATTEMPT = "One attempt at each, in private. The clock starts when you open it."


def today_page(today: Today) -> Screen:
    yesterday = [
        Button(f"Yesterday's {saved.deal.variant.solitaire.title}", ResumeInPrivate(saved.at))
        for saved in today.won_yesterday
    ]
    board = Button("Leaderboard", OpenBoard(DAILY_BOARD, Period.WEEK))
    screen = page(
        f"## Daily Deal · {day_name(today.day)}\n{streak_line(today.streak)}",
        *divided(_deal(today, podium) for podium in today.podiums),
        f"-# {ONE_ATTEMPT} New deals come {_when(opens(today.day + DAY))}.",
        Row([todays_puzzle_button(), board, Button("Yesterday", ShowPastDay(today.day - DAY))]),
        *([Row(yesterday)] if yesterday else []),
    )
    return screen._replace(names=[one.player for each in today.podiums for one in each.leaders])


def streak_line(now: StreakNow) -> str:
    best = f" · best {now.best:,}" if now.length < now.best else ""
    if not now.length:
        return f"Win any of them to start a streak{best}"
    if now.kept_today:
        return f"{streak(now.length)}{best}"
    forgiven = "Yesterday is forgiven. " if now.missed_yesterday else ""
    return (
        f"{streak(now.length)}{best}\n-# {forgiven}Without a win it ends <t:{now.ends_at:.0f}:R>."
    )


def clock_notice(saved: SavedGame, day: date, today: date) -> str:
    whose = "" if day == today else "This is yesterday's deal. "
    return (
        f"⏱️ {whose}Your clock started <t:{saved.game.dealt_at:.0f}:R>. "
        f"Ranking closes {_when(closes(day))}."
    )


def past_day_page(past: PastDay) -> Screen:
    """Winners are named, and so can be watched, only in their own server."""

    def deal(podium: Podium) -> Block:
        solitaire, words = podium.board.variant.solitaire, _podium(podium, "Nobody has won it.")
        if not podium.leaders:
            return "\n".join(words)
        watch = WatchDailyWinner(past.day, solitaire)
        return Aside(
            "\n".join(words), Button(WINNERS_REPLAY, watch, enabled=solitaire.key in past.played)
        )

    names = [one.player for each in past.podiums for one in each.leaders]
    notes = [
        *([f"Ranking closes {_when(closes(past.day))}."] if past.is_ranked else []),
        *(["Those who played a deal can watch its winner once it has closed."] if names else []),
    ]
    screen = page(
        f"## Daily Deal · {day_name(past.day)}",
        *divided(map(deal, past.podiums)),
        *([small(notes)] if notes else []),
        Row([Button("Puzzle's answer", ShowDailyAnswer(past.day, 0)), todays_deals_button()]),
    )
    return screen._replace(names=names)


def finish(saved: SavedGame, standing: DailyStanding, *, in_a_server: bool) -> list[Block]:
    """Where a finished daily stands, and how long everyone took."""
    everywhere, here, times = standing.everywhere, standing.here, standing.times
    lines = []
    if everywhere:
        lines.append(_places(everywhere, here))
    elif saved.game.tally.helped:
        lines.append("An attempt with help takes no place.")
    if saved.game.outcome is Outcome.WON and not saved.late:
        lines.append(streak(standing.streak))
    if not times:
        lines.append("Nobody has taken a place yet.")
    blocks: list[Block] = ["\n".join(lines)] if lines else []
    # A plot of the player's own time alone would compare it with nothing.
    if len(times) > bool(everywhere):
        blocks.append(_times(saved, standing))
    buttons = [todays_deals_button()]
    if everywhere or saved.game.outcome is Outcome.RESIGNED:
        buttons.insert(0, Button("Share", ShareDaily(saved.id), Style.GOOD))
    if in_a_server:
        solitaire = saved.deal.variant.solitaire
        buttons.append(Button(WINNERS_REPLAY, WatchDailyWinner(standing.day, solitaire)))
    return [*blocks, Row(buttons)]


def _places(everywhere: Rank, here: Rank | None) -> str:
    if everywhere.of == 1:
        return "You are the **first to win** it."
    if here is None or here == everywhere:
        return f"You are {out_of(everywhere)} overall."
    in_server = "the first to win it" if here.of == 1 else out_of(here)
    return f"You are {out_of(everywhere)} overall, and {in_server} in this server."


def _times(saved: SavedGame, standing: DailyStanding) -> Block:
    times = standing.times
    figures = f"1st place {duration(times[0])} · median {duration(float(np.median(times)))}"
    summary = f"{count(len(times), 'finisher')} · {figures}"
    if saved.settings.text_mode:
        return summary
    title = f"{saved.deal.variant.solitaire.title} · {day_name(standing.day)}"
    plot = draw_times(title, times, saved.rank_key if standing.everywhere else None, figures)
    return Picture(plot, f"How long everyone took: {summary}.", "times.png")


def shared(name: str, saved: SavedGame, standing: DailyStanding, percent: int) -> Screen:
    """Figures only: no card and no move. The place is in this server, as on its daily post."""
    solitaire, filled = saved.deal.variant.solitaire, percent * BAR_LENGTH // 100
    if saved.game.outcome is Outcome.WON:
        lines = [f"🏆 **{plain(name)}** won in {effort(saved.rank_key)}"]
        if here := standing.here:
            lines.append(f"{out_of(here)} so far" if here.of > 1 else "The first to win it here")
        lines.append(streak(standing.streak))
    else:
        lines = [f"🏳️ **{plain(name)}** resigned after {effort(saved.rank_key)}"]
        lines.append(f"{'🟩' * filled}{'⬛' * (BAR_LENGTH - filled)} {percent}%")
    return page(
        "\n".join([f"### Daily {solitaire.title} · {day_name(standing.day)}", *lines]),
        Row([_play(solitaire, "Play")]),
        "-# Play opens today's deal in private, and starts your clock.",
    )


def _deal(today: Today, podium: Podium) -> Aside:
    solitaire = podium.board.variant.solitaire
    saved, place = today.attempts.get(solitaire.key), today.places.get(solitaire.key)
    button, own = _play(solitaire, "Play"), ""
    if solitaire.key in today.carried_over:
        button, own = _play(solitaire, "Resume"), "Yesterday's is unfinished, and still ranked."
        if saved and not saved.game.outcome:
            own += " Today's clock is running too."
    elif solitaire.key in today.spent:
        button, own = button._replace(enabled=False), "You have had your attempt."
    elif saved and not saved.game.outcome:
        button, own = _play(solitaire, "Resume"), "Your clock is running."
    elif saved:
        button, own = _play(solitaire, "Result")._replace(style=Style.PLAIN), "You resigned."
        if saved.game.outcome is Outcome.WON:
            own = f"You: {effort(saved.rank_key)}"
            if place and podium.winners > 1:
                own = f"You: {out_of(Rank(place, podium.winners))} · {effort(saved.rank_key)}"
            if podium.board.guild and not place:
                own += " · no place" if saved.practice else " · not counted here"
    return Aside("\n".join([*_podium(podium, "First place is open."), own]).strip(), button)


def _podium(podium: Podium, if_empty: str) -> list[str]:
    winners = f" · {count(podium.winners, 'winner')}" if podium.winners else f"\n{if_empty}"
    return [
        f"**{podium.board.variant.title}**{winners}",
        *(f"{medal(one.place)} {plain(one.name)} · {effort(one.key)}" for one in podium.leaders),
    ]


def _play(solitaire: Solitaire, label: str) -> Button:
    return Button(label, OpenDaily(solitaire), Style.MAIN)


def _when(moment: float) -> str:
    """Discord writes these in the reader's own time zone."""
    return f"at <t:{moment:.0f}:t>, <t:{moment:.0f}:R>"
