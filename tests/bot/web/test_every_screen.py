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
from engine.cards import read_cards, write_cards
from engine.position import read_position, write_position
from tests.support import losing
from tests.support.crawl import Crawl
from tests.support.endings import (
    DAY,
    HOUR,
    MINUTE,
    finish,
    plant_ending,
    win,
    win_daily,
    without_upkeep,
)
from tests.support.puzzles import open_daily, solve_daily

pytestmark = pytest.mark.slow

ONLY_ON_POSTS = {races.Join, races.CallOff, daily.PlayFromPost, daily.PuzzleFromPost}
ONLY_IN_A_CHAT = {play.PlayTyped, chance.JumpInBetterLine, puzzles.ShowAnswer}
"""A page has no form, and gets all the steps of a line at once."""


async def resign(person):
    await person.press_all("Menu", "Resign", "Resign")


async def an_earlier_day(world, ann, bob):
    """Ranking has closed on a daily and a race that Bob won, so Ann may watch both."""
    await bob.slash("freecell daily")
    await bob.win()
    await solve_daily(bob)
    await ann.slash("freecell daily")
    await ann.press("Menu")
    await ann.press_all("Resign", "Resign")
    race = await bob.slash("freecell race")
    for person in (ann, bob):
        await person.press("Join", on=race)
    await bob.win()
    await ann.slash("freecell resume")
    await resign(ann)
    await world.wait(DAY)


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
    await ann.slash("spider puzzle")
    await open_daily(ann)


def turned(cards):
    return (*cards[1:], *cards[:1])


def with_other_hidden_cards(position):
    stock = position.stock if position.table.seen_stock else turned(position.stock)
    hidden = iter(turned([card for column in position.buried for card in column]))
    buried = tuple(tuple(next(hidden) for _ in column) for column in position.buried)
    return position._replace(buried=buried, stock=stock)


def change_secrets(world, player, open_to_watch):
    unfinished = "SELECT id, position FROM games WHERE outcome IS NULL AND NOT helped"
    for game, written in world.sql(unfinished):
        position = write_position(with_other_hidden_cards(read_position(written)))
        change = "UPDATE games SET position = ?, line = '', number = number + 1 - chosen"
        world.sql(f"{change} WHERE id = ?", position, game)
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
    unsolved = "SELECT id, puzzle FROM puzzles WHERE ending IS NULL AND lesson IS NULL"
    for puzzle, written in world.sql(unsolved):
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
    await world.wait(12 * HOUR)
    await finished_games(ann)
    await secrets_of_others(world, ann, bob)
    await games_under_way(world, ann, bob)
    newcomer = world.person("Cy")
    tabs = {person.id: await home_of(person) for person in (ann, newcomer)}
    for tab in tabs.values():
        await tab.socket.close()
    await world.services.jobs.stop()
    await world.wait(MINUTE)

    crawl, compared, excused = Crawl(world, monkeypatch), 0, 0
    for player, tab in tabs.items():
        async for route, received in crawl.routes(tab):
            assert "refusal" not in [each["kind"] for each in received], route.trail
            known = earned(world, player)
            change = partial(change_secrets, world, player, open_to_watch)
            in_the_twin = await crawl.follow(tab, route, change)
            print("ROUTE", route.trail, earned(world, player) == known, in_the_twin == received, flush=True)
            if earned(world, player) == known:
                assert in_the_twin == received, route.trail
                compared += 1
            else:
                excused += 1

    assert compared > 5 * excused
    in_discord = {each for each in ACTIONS.values() if needs_a_channel(object.__new__(each))}
    assert not crawl.offered & (in_discord | ONLY_ON_POSTS | ONLY_IN_A_CHAT)
    missed = set(ACTIONS.values()) - in_discord - ONLY_ON_POSTS - ONLY_IN_A_CHAT - crawl.reached
    assert not sorted(each.__name__ for each in missed)
