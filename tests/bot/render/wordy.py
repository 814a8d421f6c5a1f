"""A picture of every kind that has words, with the longest figures that are likely."""

from dataclasses import replace
from datetime import date
from types import SimpleNamespace as Stub

from bot.model.boards import RankKey
from bot.model.honours import Honour, Title
from bot.model.races import Racer
from bot.render.chance import LabelledMoves, draw_chances, draw_mistake
from bot.render.picture import draw_table
from bot.render.review import draw_review
from bot.render.scene import Scene, Task
from bot.render.times import draw_times
from bot.render.words import percent
from bot.screens import daily, races
from bot.screens.badges import badges_page, earned
from bot.screens.honours import honours_post
from bot.screens.puzzles import puzzle_scene
from bot.screens.stats import stats_page
from bot.screens.table_view import last_scene, points_figure
from bot.usecases.honours import Honours
from bot.usecases.stats import Figures
from engine.controls.taps import Tap
from engine.explain.choices import ChanceReview, Choice, Mistake
from engine.game import Outcome
from engine.games.catalog import SOLITAIRES, VARIANTS
from engine.language import say
from engine.piles import DEAL, DRAW, HOME, WASTE, Move, cell, column
from engine.puzzles.goal import Aim, Goal
from engine.puzzles.lessons import LESSONS
from engine.scoring.badges import BADGES
from engine.scoring.records import Record
from tests.bot.render.scenes import FREECELL, KLONDIKE, WON, game
from tests.support.tables import freecell, klondike

NAME = "Wolfgang Amadeus Mozart the Elder"
DAY = date(2026, 9, 28)
ACROSS, BACK = Move(column(8), column(9)), Move(column(9), column(7))
FROM_WASTE, FROM_CELL = Move(WASTE, HOME), Move(cell(0), column(7))

A_SPIDER = replace(game("spider-4", 1)[0], turned=frozenset([column(7), column(8)]))
A_KLONDIKE = Scene(klondike("TS 8C", stock="2C 3C", waste="4S 5S AD").table, KLONDIKE)
A_FREECELL = Scene(freecell("TS 8C", cells="4S 5S").table, FREECELL)


def scenes():
    return [*games(), *_puzzles(), _victory()]


def games():
    yield replace(A_SPIDER, hint=ACROSS)
    for stock in (0, 10):
        yield replace(A_SPIDER, table=A_SPIDER.table._replace(stock=stock), hint=DEAL)
    yield replace(A_KLONDIKE, hint=DRAW)
    yield replace(A_KLONDIKE, hint=FROM_WASTE, taps={WASTE: Tap(FROM_WASTE, False)})
    yield replace(A_FREECELL, hint=FROM_CELL, taps={cell(0): Tap(FROM_CELL, False)})


def _puzzles():
    scene = puzzle_scene(LESSONS[0].puzzle)
    goals = [Goal(aim, 9).words(scene.table) for aim in Aim]
    goals.append(Goal(Aim.EMPTY).words(WON.table))
    for goal, left in zip(goals, (1, 0, 2, 5), strict=True):
        yield replace(scene, task=Task(str(goal), 5, left))
    yield replace(scene, task=Task(str(goals[-1]), 5, 0, done=True))


def _victory():
    rules, tally = VARIANTS["spider-4"].rules(), Stub(moves=1234)
    won = Stub(rules=rules, table=WON.table, outcome=Outcome.WON, tally=tally)
    return last_scene(Stub(game=won, seconds=4000), points_figure(2140))


def tables():
    for scene in scenes():
        draw_table(scene)


def reviews():
    results = ["won"] * 600 + ["unknown"] * 300 + ["lost"] * 300
    draw_review(A_SPIDER, results, 599, ACROSS, BACK)
    draw_review(A_SPIDER, results, 0, None, DEAL)
    draw_review(A_KLONDIKE, results, 1198, DRAW, FROM_WASTE)
    draw_review(A_FREECELL, results, None, FROM_CELL, Move(cell(1), HOME))


def chances():
    choices = [Choice(at, at + 100, 0.8, 0.5, foreseen=True) for at in range(0, 1200, 100)]
    mistakes = [Mistake(at, 0.8, 0.5, (), 0.8) for at in (0, 1100, 1110)]
    draw_chances(ChanceReview(tuple(choices), tuple(mistakes)), [1, 100, 300, 1200], range(1201))
    played = LabelledMoves(say("Played: {chance}", chance=percent(0)), (DEAL,), [A_SPIDER.table])
    better = LabelledMoves(
        say("Better: {chance}", chance=percent(1)), (ACROSS,) * 9, [A_SPIDER.table] * 9
    )
    draw_mistake(A_SPIDER, played, better)


def stats():
    record = Record(2345, 1234, 0, 0, 12, 34, 4000, 108, 0, 2140)
    for solitaire in SOLITAIRES.values():
        first, *others = reversed(solitaire.variants)
        rows = [Figures(first, record, [(True, 900)] * 30, [0.9] * 20)]
        rows += [Figures(each, Record(), [], []) for each in others]
        stats_page(solitaire, NAME, rows, None, as_text=False)


def badges():
    badges_page({badge: badge.goal for badge in BADGES}, as_text=False)
    badges_page({badge: badge.goal - 1 for badge in BADGES}, as_text=False)
    for won in (BADGES[:1], BADGES[:6]):
        earned(won, as_text=False)


def honours():
    holders = [[(1, NAME)], [(2, "")], [(2, ""), (3, "")], [(4, "名前")], [(5, "Ann"), (2, "")]]
    given = [
        Honour(title, players, 1234 if title is Title.CHAMPION else 28)
        for title, players in zip(Title, holders, strict=True)
    ]
    honours_post(Honours(DAY.replace(day=1), given, {1, 4, 5}))


def fields():
    key = RankKey(False, 4000, 100)
    field = [
        Racer(1, NAME, Outcome.WON, 100, key, place=1),
        Racer(2, "名前", Outcome.WON, 100, key, unplaced=True),
        *[Racer(3, NAME, Outcome.RESIGNED, 46, key, place=2)] * 20,
    ]
    for racers in (field, []):
        races._picture(Stub(field=racers, closed=False))


def times():
    deal, settings = Stub(variant=VARIANTS["klondike-1"]), Stub(text_mode=False)
    saved = Stub(deal=deal, settings=settings, rank_key=RankKey(False, 4000, 100))
    daily._times(saved, Stub(day=DAY, times=range(600, 1900), everywhere=True))
    draw_times("", [], None)


KINDS = (tables, reviews, chances, stats, badges, honours, fields, times)
