import io
from dataclasses import replace

from PIL import Image

from bot.render.layout import lay_out
from bot.render.palette import GOLD, RAIL
from bot.render.picture import draw_table
from bot.render.text import alt_text, table_text
from bot.screens.puzzles import puzzle_scene
from engine.piles import column
from engine.puzzles.lessons import LESSONS

PUZZLE = LESSONS[0].puzzle


def colour_at(scene, x, y):
    return Image.open(io.BytesIO(draw_table(scene))).convert("RGB").getpixel((x, y))


def test_the_card_to_uncover_is_gold_and_shows_as_much_as_a_face():
    scene = puzzle_scene(PUZZLE)
    _, marked, five, eight = lay_out(scene).cards[column(1)]
    assert five.y - marked.y == eight.y - five.y
    assert colour_at(scene, marked.x + 12, marked.y + 20) == GOLD
    unmarked = replace(scene, task=replace(scene.task, marked=None))
    assert colour_at(unmarked, marked.x + 12, marked.y + 20) != GOLD


def test_the_rail_turns_gold_when_the_goal_is_met():
    assert colour_at(puzzle_scene(PUZZLE, PUZZLE.answer[:1]), 3, 3) == RAIL
    assert colour_at(puzzle_scene(PUZZLE, PUZZLE.answer), 3, 3) == GOLD


def test_the_text_table_and_the_alt_text_give_the_goal_and_the_moves_left():
    scene = puzzle_scene(PUZZLE, PUZZLE.answer[:1])
    for words in (table_text(scene), alt_text(scene)):
        assert "Goal: Uncover column 2" in words
        assert "1 move left" in words
        assert "deal" not in words
    assert "Column 2: 2 face down ★." in alt_text(puzzle_scene(PUZZLE, PUZZLE.answer))
