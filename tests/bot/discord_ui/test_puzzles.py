import asyncio
import json

from bot.usecases import puzzles
from bot.usecases.services import Player
from engine.explain.recap import name_move
from engine.games.catalog import SPIDER
from engine.notation import write_move
from engine.puzzles.goal import Aim
from tests.support.puzzles import miss, shown, solve


async def test_a_puzzle_is_private_and_has_no_hint_menu_or_deal(ann):
    screen = await ann.slash("spider puzzle", suits=2)
    length = len((await shown(ann)).attempt.puzzle.answer)
    assert screen.private
    assert "**Puzzle** · 2 suits · grade 1 of 5" in screen.text
    assert f"in **{length} moves**" in screen.text
    assert f"{length} moves left" in screen.alt
    assert screen.rows[2:4] == [["▾"], ["Undo", "Try again", "Answer"]]


async def test_first_tries_raise_the_rating_and_the_answer_lowers_it(ann, world):
    await ann.slash("spider puzzle", suits=4)
    assert "Solved at the first try!\nRating **130** (+30)" in (await solve(ann)).text
    world.sql("UPDATE puzzle_records SET rating = 180")
    await ann.press("Next puzzle")
    assert "Rating **210** (+30) · 2 puzzles solved · up to grade 2!" in (await solve(ann)).text
    assert "4 suits · grade 2 of 5" in (await ann.press("Next puzzle")).text
    assert "That takes 20 off your rating." in (await ann.press("Answer")).text
    assert "Rating **190** (-20)" in (await ann.press("Give up")).text
    assert "grade 1 of 5" in (await ann.press("Next puzzle")).text
    stats = await ann.slash("spider stats")
    assert "rating 190 · 2 solved of 3 · 2 at the first try" in stats.text
    assert "Puzzles" not in (await ann.slash("klondike stats")).text


async def test_a_miss_offers_another_try_which_earns_less(ann):
    await ann.slash("spider puzzle")
    missed = await miss(ann)
    assert "the goal is not met" in missed.text
    assert missed.enabled == ["Undo", "Try again", "Answer"]
    assert "try 2" in (await ann.press("Try again")).text
    solved = await solve(ann)
    assert "Solved in 2 tries!\nRating **110** (+10)" in solved.text


async def test_the_answer_is_shown_a_move_at_a_time(ann):
    await ann.slash("spider puzzle")
    puzzle = (await shown(ann)).attempt.puzzle
    await miss(ann)
    step = await ann.press_all("Answer", "Give up")
    for made, move in enumerate(puzzle.answer):
        words = name_move(puzzle.after(puzzle.answer[:made]), move)
        assert f"move {made + 1} of {len(puzzle.answer)}: {words}" in step.text
        assert "Hint" not in step.alt
        step = await ann.press("Next move")
    assert "That is the answer." in step.text
    assert step.alt.startswith("Done: ")
    assert "Next move" not in step.enabled
    assert f"move {len(puzzle.answer)} of" in (await ann.press("Back")).text


async def test_a_puzzle_leaves_a_game_and_its_figures_alone(ann, world):
    await ann.slash("spider new", suits=2, deal=1)
    await ann.press("8")
    tables = ("games", "turns", "touched", "results", "records")
    before = [world.sql(f"SELECT * FROM {table}") for table in tables]
    assert "2 suits" in (await ann.slash("spider puzzle")).text
    await solve(ann)
    await ann.press_all("Next puzzle", "Answer", "Give up")
    assert [world.sql(f"SELECT * FROM {table}") for table in tables] == before
    assert "8 → 1" in (await ann.slash("spider resume")).text


async def test_a_puzzle_comes_back_until_it_is_over_and_cannot_be_skipped_for_free(ann, world):
    untouched = await ann.slash("spider puzzle")
    assert (await ann.slash("spider puzzle")).alt == untouched.alt
    other_suits = await ann.slash("spider puzzle", suits=2)
    assert (other_suits.alt, "This one comes first" in other_suits.text) == (untouched.alt, True)
    first = (await shown(ann)).attempt.puzzle.answer[0]
    await ann.play(first)
    await world.restart()
    await ann.slash("spider puzzle", suits=4)
    assert (await shown(ann)).attempt.moves == (first,)
    await ann.press_all("Answer", "Give up")
    assert "4 suits" in (await ann.slash("spider puzzle", suits=4)).text
    assert "made way for a newer one" in (await ann.press("Answer", on=untouched)).text
    assert world.sql("SELECT count(*), rating FROM puzzles, puzzle_records") == [(1, 80)]


async def test_a_stale_click_changes_nothing_and_redraws(ann):
    older = await ann.slash("spider puzzle")
    first = (await shown(ann)).attempt.puzzle.answer[0]
    await ann.press("Answer")
    await ann.slash("solitaire play")
    await ann.press("Puzzles")
    await ann.play(first)
    await ann.press("Give up", on=older)
    attempt = (await shown(ann)).attempt
    assert (attempt.moves, attempt.ending) == ((first,), None)
    assert "Undo" in older.enabled


async def test_two_requests_at_once_get_the_same_puzzle(ann, world):
    await ann.slash("spider puzzle")
    await ann.press("Answer")
    player = Player(ann.id, "Ann", None)
    one, other = await asyncio.gather(*(puzzles.next_puzzle(world.services, player) for _ in "12"))
    assert one == other
    assert one.attempt.ending is None


async def test_any_move_can_be_picked_by_hand(ann):
    await ann.slash("spider puzzle")
    move = (await shown(ann)).attempt.puzzle.answer[0]
    await ann.pick("pick")
    await ann.pick(f"pick {move.source.label}")
    if write_move(move) not in ann.screen.options.values():
        await ann.pick(f"pick {move.source.label} {move.target.label}")
    await ann.pick(write_move(move))
    assert (await shown(ann)).attempt.moves == (move,)


async def test_the_text_table_has_the_goal(ann):
    await ann.switch("Text")
    screen = await ann.slash("spider puzzle")
    assert screen.picture is None
    assert "Goal: " in screen.text


async def test_an_export_has_the_puzzles_but_no_answer_that_is_still_sought(ann, world):
    await ann.slash("spider puzzle")
    await solve(ann)
    await ann.slash("solitaire play")
    await ann.press("Daily Puzzle")
    export = json.loads((await ann.slash("solitaire export")).picture)
    by_series = {row["series"]: json.loads(row["puzzle"]) for row in export["puzzles"]}
    assert "moves" in by_series["level"]
    assert "moves" not in by_series["daily"]
    assert len(by_series["daily"]["columns"]) == 10
    assert export["puzzle_records"][0]["solved"] == 1


async def test_erasing_takes_the_puzzles_the_rating_and_the_streak(ann, bob, world):
    for person in (ann, bob):
        await person.slash("solitaire play")
        await person.press("Daily Puzzle")
        await solve(person)
    confirm = await ann.slash("solitaire forget")
    await ann.press(next(label for label in confirm.labels if "rase" in label))
    for table in ("puzzles", "puzzle_records", "solved_daily_puzzles", "puzzle_entries"):
        assert world.sql(f"SELECT player FROM {table}") == [(bob.id,)]


async def test_after_a_restart_the_next_puzzle_is_ready_before_it_is_asked_for(ann, world):
    await ann.slash("spider puzzle")
    await world.restart()
    await puzzles.stock_up(world.services)
    await world.services.puzzles.stocked()
    # With its lane closed, the shelf can only hand out what it has.
    world.services.workers.puzzles.close()
    ready = [await world.services.puzzles.take(ann.id, SPIDER.variants[2], 1) for _ in Aim]
    assert {puzzle.goal.aim for puzzle in ready} == set(Aim)


async def test_undo_takes_back_one_move_however_often_it_is_sent_and_begins_a_new_try(ann):
    await ann.slash("spider puzzle")
    answer = (await shown(ann)).attempt.puzzle.answer
    for move in answer[:2]:
        await ann.play(move)
    older = ann.screen
    await ann.slash("spider puzzle")
    assert "try 2" in (await ann.press("Undo")).text
    await ann.press("Undo", on=older)
    assert (await shown(ann)).attempt.moves == answer[:1]
    for move in answer[1:]:
        await ann.play(move)
    assert "Solved in 2 tries" in ann.screen.text
