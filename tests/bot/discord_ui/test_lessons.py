from engine.puzzles.lessons import LESSONS
from tests.support.puzzles import solve


async def test_a_newcomer_goes_from_home_through_the_lessons_to_a_puzzle(ann):
    await ann.slash("solitaire play")
    await ann.press("Learn to play")
    for number, lesson in enumerate(LESSONS, 1):
        assert f"Lesson {number} of 5 · {lesson.title}" in ann.screen.text
        assert str(lesson.with_buttons.prompts[0]) in ann.screen.text
        assert str(lesson.with_buttons.moral) in (await solve(ann)).text
        await ann.press("Next lesson" if number < 5 else "Try a puzzle")
    assert "1 suit · grade 1 of 5" in ann.screen.text
    assert "Learn to play" not in ann.screen.labels
    assert "five tiny lessons" not in (await ann.slash("solitaire play")).text
    await ann.slash("solitaire help")
    assert "Lesson 1 of 5" in (await ann.press("Learn to play")).text


async def test_the_lessons_carry_on_where_they_were_left(ann):
    await ann.slash("spider puzzle")
    await ann.press("Learn to play")
    await solve(ann)
    await ann.press("Home")
    assert "Lesson 2 of 5" in (await ann.press("Learn to play")).text


async def test_a_first_game_of_spider_points_to_them_and_then_nothing_does(ann):
    assert "five tiny lessons" in (await ann.slash("spider new")).text
    await ann.press_all("Deal", "Menu", "Resign", "Resign")
    assert "five tiny lessons" not in (await ann.slash("spider new", suits=2)).text
    assert "five tiny lessons" not in (await ann.slash("solitaire play")).text
    assert "Learn to play" not in (await ann.slash("spider puzzle")).labels


async def test_dealing_with_an_empty_column_is_refused_and_costs_no_move(ann, world):
    await ann.slash("solitaire play")
    await ann.press("Learn to play")
    world.sql("UPDATE puzzle_records SET lessons = 4")
    await ann.slash("solitaire play")
    refused = await ann.press_all("Learn to play", "Deal")
    assert "Fill every empty column before you deal: column 5 is empty." in refused.text
    assert "3 moves left" in refused.alt


async def test_a_wrong_way_is_met_with_what_to_press(ann):
    await ann.slash("solitaire play")
    await ann.press("Learn to play")
    await solve(ann)
    astray = await ann.press_all("Next lesson", "7")
    assert "Undo" in astray.text
    assert str(LESSONS[1].with_buttons.prompts[0]) in (await ann.press("Undo")).text
