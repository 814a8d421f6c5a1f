"""No message to a page holds a hidden card, a sealed result or another player's game.

Every control is pressed twice: in the world as it is, and in a twin whose secrets are all
different. The page must be sent the same, unless the press has earned the player a secret.
"""

import json
from functools import partial

import pytest

from bot.actions import chance, daily, play, puzzles, races
from bot.actions.action import ACTIONS
from bot.handlers.router import needs_a_channel
from bot.screens.races import PAGE as RACERS_ON_A_PAGE
from bot.usecases.leaderboards import PAGE
from engine.cards import read_cards, write_cards
from engine.notation import write_moves
from engine.position import read_position, write_position
from tests.support import losing
from tests.support.crawl import Crawl
from tests.support.endings import (
    MINUTE,
    finish,
    wait_until,
    win,
    win_daily,
    without_upkeep,
)
from tests.support.puzzles import open_daily, shown, solve_daily

pytestmark = pytest.mark.slow

ONLY_ON_POSTS = {races.Join, races.CallOff, daily.PlayFromPost, daily.PuzzleFromPost}
ONLY_IN_A_CHAT = {
    play.PlayTyped,
    chance.JumpInBetterLine,
    puzzles.ShowAnswer,
    puzzles.ChooseInPuzzle,
}
"""A page has no form, moves its cards by hand, and gets all the steps of a line at once."""
UNSOLVED = "SELECT id, puzzle FROM puzzles WHERE ending IS NULL AND lesson IS NULL"


async def resign(person):
    await person.press_all("Menu", "Resign", "Resign")


async def an_earlier_day(world, ann, bob):
    """Bob wins a daily and a race, which Ann may watch once their ranking has closed."""
    await bob.slash("freecell daily")
    await bob.win()
    await solve_daily(bob)
    await ann.slash("freecell daily")
    await resign(ann)
    race = await bob.slash("freecell race")
    for person in (ann, bob):
        await person.press("Join", on=race)
    await bob.win()
    await ann.slash("freecell resume")
    await resign(ann)


async def a_crowd(world, ann):
    """Enough players for a second page of a board, and of a race's standings."""
    race = await ann.slash("klondike race", minutes=60)
    for number in range(RACERS_ON_A_PAGE):
        racer = world.person(f"Racer {number}")
        await racer.press("Join", on=race)
        if number < PAGE:
            await finish(racer, "klondike", moves=10)
    await win(ann, moves=900)
    # A planted win cannot be replayed.
    world.sql("DELETE FROM games WHERE player = ? AND solitaire = 'klondike'", ann.id)
    await ann.press("Join", on=race)


async def finished_games(ann):
    await ann.slash("spider new", suits=2, deal=9)
    await ann.slash("spider move", moves=losing.DEALT_OUT)
    await resign(ann)
    await ann.press_all("Review", "With every card known")
    await losing.lose(ann, "freecell")
    await resign(ann)
    await ann.press_all("Review", "Play from here")


async def secrets_of_others(world, ann, bob):
    """Bob has won today's ranked daily, and his half of a duel that Ann has not joined."""
    await win_daily(bob, "klondike", seconds=MINUTE)
    await bob.press("Join", on=await bob.slash("freecell race", opponent=ann.user))
    await world.wait(MINUTE)
    await finish(bob, "freecell")
    await bob.slash("spider new")
    await bob.slash("spider puzzle")


async def games_under_way(world, ann, bob):
    await ann.press("Join", on=await ann.slash("spider race", opponent=bob.user, minutes=60))
    await ann.slash("klondike daily")
    await ann.press_all("Draw", "Draw")
    await ann.slash("klondike together", draw=3)
    await ann.slash("spider new", suits=2, deal=1)
    await ann.press("8")
    await ann.slash("freecell new", deal=2)
    await ann.slash("freecell move", moves=write_moves((await ann.solution())[:-2]))
    lost = losing.LOSING["klondike"]
    await ann.slash("klondike new", **lost.options)
    await ann.slash("klondike move", moves=f"{lost.good} {lost.losing}")
    await ann.slash("spider puzzle")
    await ann.slash("solitaire play")
    await ann.press("Learn to play")
    for move in (await shown(ann)).attempt.puzzle.answer[:-1]:
        await ann.play(move)
    await open_daily(ann)


def turned(cards):
    return (*cards[1:], *cards[:1])


def with_other_hidden_cards(position):
    stock = position.stock if position.table.seen_stock else turned(position.stock)
    hidden = iter(turned([card for column in position.buried for card in column]))
    buried = tuple(tuple(next(hidden) for _ in column) for column in position.buried)
    return position._replace(buried=buried, stock=stock)


def change_secrets(world, player, open_to_watch, unsolved):
    unfinished = "SELECT id, position FROM games WHERE outcome IS NULL AND NOT helped"
    for game, written in world.sql(unfinished):
        world.sql("UPDATE games SET number = number + 1 WHERE id = ? AND NOT chosen", game)
        position = write_position(with_other_hidden_cards(read_position(written)))
        # Where every card shows, a known solution is no secret: it offers Finish.
        if position != written:
            world.sql("UPDATE games SET position = ?, line = '' WHERE id = ?", position, game)
    theirs = "SELECT id, cards FROM games WHERE player != ? AND id > ?"
    for game, cards in world.sql(theirs, player, open_to_watch):
        other = write_cards(turned(read_cards(cards)))
        world.sql("UPDATE games SET cards = ? WHERE id = ?", other, game)
        world.sql("DELETE FROM turns WHERE game = ?", game)
    world.sql(
        "UPDATE games SET seconds = seconds + 7, moves = moves + 7 WHERE player != ? AND race IN"
        " (SELECT race FROM games GROUP BY race HAVING count(*) = 1)",
        player,
    )
    for puzzle, written in unsolved:
        other = json.loads(written)
        other["moves"].reverse()
        world.sql("UPDATE puzzles SET puzzle = ? WHERE id = ?", json.dumps(other), puzzle)


def earned(world, player):
    """What the player may know: the cards that show, and all about what is over or was helped."""
    games = world.sql(
        "SELECT position, outcome IS NOT NULL OR helped OR rescue_failed FROM games"
        " WHERE player = ?",
        player,
    )
    puzzles = world.sql(
        "SELECT json_remove(puzzle, '$.moves'), iif(ending IS NULL, '', puzzle) FROM puzzles"
        " WHERE player = ?",
        player,
    )
    return [each if is_open else read_position(each).table for each, is_open in games], puzzles


async def test_no_screen_tells_a_secret_or_offers_what_only_discord_may_do(
    world, ann, bob, home_of, monkeypatch
):
    await without_upkeep(world)
    await an_earlier_day(world, ann, bob)
    ((open_to_watch,),) = world.sql("SELECT max(id) FROM games")
    await wait_until(world, "01-01 23:50")
    night_owl = world.person("Cy")
    await night_owl.switch("Coach")
    await night_owl.slash("klondike new")
    await night_owl.slash("spider daily")
    await open_daily(night_owl)
    await wait_until(world, "01-02 01:40")
    await a_crowd(world, ann)
    await finished_games(ann)
    await secrets_of_others(world, ann, bob)
    await games_under_way(world, ann, bob)
    tabs = {person.id: await home_of(person) for person in (night_owl, ann)}
    for tab in tabs.values():
        await tab.socket.close()
    await world.services.jobs.stop()
    await world.wait(MINUTE)

    crawl, compared, excused = Crawl(world, monkeypatch), 0, 0
    for player, tab in tabs.items():
        async for route, received in crawl.routes(tab):
            assert "refusal" not in [each["kind"] for each in received], route.trail
            known = earned(world, player)
            unsolved = world.sql(UNSOLVED)
            change = partial(change_secrets, world, player, open_to_watch, unsolved)
            in_the_twin = await crawl.follow(tab, route, change)
            if earned(world, player) == known:
                assert in_the_twin == received, route.trail
                compared += 1
            else:
                excused += 1
        # Yesterday's ranking closes.
        world.set_clock(20 * MINUTE)

    assert compared > 5 * excused
    in_discord = {each for each in ACTIONS.values() if needs_a_channel(object.__new__(each))}
    assert not crawl.offered & (in_discord | ONLY_ON_POSTS | ONLY_IN_A_CHAT)
    missed = set(ACTIONS.values()) - in_discord - ONLY_ON_POSTS - ONLY_IN_A_CHAT - crawl.reached
    assert not missed, sorted(each.__name__ for each in missed)
