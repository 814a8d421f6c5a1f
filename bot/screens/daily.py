"""The Daily Deal: today's three, a finisher's place and a shared result."""

from datetime import date

import numpy as np

from bot.actions.daily import OpenDaily, ShareDaily, ShowDailies
from bot.actions.deals import ResumeInPrivate
from bot.actions.leaderboards import OpenBoard
from bot.model.boards import DAILY_BOARD, Period, Rank
from bot.model.days import closes, opens
from bot.model.saved_game import SavedGame
from bot.render.times import draw_times
from bot.render.words import count, duration
from bot.screens.deals import DAILY_PUZZLE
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
from bot.usecases.daily_standings import DailyStanding, Podium, Today
from bot.usecases.streaks import StreakNow
from engine.game import Outcome
from engine.games.catalog import Solitaire
from engine.scoring.streaks import DAY

BAR_LENGTH = 10
TODAYS_DEALS = Button("Today's deals", ShowDailies(), Style.MAIN)
ONE_ATTEMPT = "One attempt at each, in private. The clock starts when you open it."


def today_page(today: Today) -> Screen:
    yesterday = [
        Button(f"Yesterday's {saved.deal.variant.solitaire.title}", ResumeInPrivate(saved.at))
        for saved in today.won_yesterday
    ]
    screen = page(
        f"## Daily Deal · {day_name(today.day)}\n{streak_line(today.streak)}",
        *divided(_deal(today, podium) for podium in today.podiums),
        f"-# {ONE_ATTEMPT} New deals come {_when(opens(today.day + DAY))}.",
        Row([DAILY_PUZZLE, Button("Leaderboard", OpenBoard(DAILY_BOARD, Period.WEEK))]),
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


def finish(saved: SavedGame, standing: DailyStanding) -> list[Block]:
    """Where a finished daily stands, and how long everyone took."""
    everywhere, here, times = standing.everywhere, standing.here, standing.times
    lines = []
    if everywhere:
        in_server = f", and {out_of(here)} in this server" if here and here != everywhere else ""
        lines.append(f"You are {out_of(everywhere)} overall{in_server}.")
    elif saved.game.tally.helped:
        lines.append("An attempt with help takes no place.")
    if saved.game.outcome is Outcome.WON and not saved.late:
        lines.append(streak(standing.streak))
    blocks: list[Block] = ["\n".join(lines)] if lines else []
    if not times:
        blocks.append("Nobody has taken a place yet.")
    else:
        median = duration(float(np.median(times)))
        figures = f"1st place {duration(times[0])} · median {median}"
        summary = f"{count(len(times), 'finisher')} · {figures}"
        if saved.settings.text_mode:
            blocks.append(summary)
        else:
            title = f"{saved.deal.variant.solitaire.title} · {day_name(standing.day)}"
            plot = draw_times(title, times, saved.rank_key if everywhere else None, figures)
            blocks.append(Picture(plot, f"How long everyone took: {summary}.", "times.png"))
    resigned = saved.game.outcome is Outcome.RESIGNED
    share = Button("Share", ShareDaily(saved.id), Style.GOOD)
    may_share = everywhere or resigned
    return [*blocks, Row([share, TODAYS_DEALS] if may_share else [TODAYS_DEALS])]


def shared(name: str, saved: SavedGame, standing: DailyStanding, percent: int) -> Screen:
    """Figures only: no card and no move. The place is in this server, as on its daily post."""
    solitaire, filled = saved.deal.variant.solitaire, percent * BAR_LENGTH // 100
    if saved.game.outcome is Outcome.WON:
        place = [f"{out_of(standing.here)} so far"] if standing.here else []
        lines = [f"🏆 **{plain(name)}** won in {effort(saved.rank_key)}", *place]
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
            rank = f"{out_of(Rank(place, podium.winners))} · " if place else ""
            own = f"You: {rank}{effort(saved.rank_key)}"
            if podium.board.guild and not place:
                own += " · no place" if saved.practice else " · not counted here"
    return Aside("\n".join([*_podium(podium), own]).strip(), button)


def _podium(podium: Podium) -> list[str]:
    winners = (
        f" · {count(podium.winners, 'winner')}" if podium.winners else "\nFirst place is open."
    )
    return [
        f"**{podium.board.variant.title}**{winners}",
        *(f"{medal(one.place)} {plain(one.name)} · {effort(one.key)}" for one in podium.leaders),
    ]


def _play(solitaire: Solitaire, label: str) -> Button:
    return Button(label, OpenDaily(solitaire), Style.MAIN)


def _when(moment: float) -> str:
    """Discord writes these in the reader's own time zone."""
    return f"at <t:{moment:.0f}:t>, <t:{moment:.0f}:R>"
