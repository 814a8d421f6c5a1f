"""A puzzle's table as a scene, some moves into a line."""

from dataclasses import replace

from bot.render.scene import Scene, Task
from bot.screens.table_view import scene_of
from engine.piles import DEAL, Moves, column
from engine.puzzles.goal import Aim
from engine.puzzles.puzzle import RULES, Puzzle
from engine.table import Shape


def puzzle_scene(puzzle: Puzzle, moves: Moves = ()) -> Scene:
    table, goal, length = puzzle.after(moves), puzzle.goal, len(puzzle.answer)
    task = Task(
        goal.words(puzzle.table),
        moves=length,
        left=length - len(moves),
        done=goal.is_met(puzzle.table, table),
        marked=column(goal.slot) if goal.aim is Aim.UNCOVER else None,
    )
    # With no shape there are no places for builds or the stock, and the task has the rail.
    scene = replace(scene_of(RULES, table), shape=Shape(), task=task)
    if not moves or table.builds != puzzle.after(moves[:-1]).builds:
        return scene
    if moves[-1] == DEAL:
        return replace(scene, moved={column(slot): 1 for slot in range(len(table.columns))})
    return replace(scene, moved={moves[-1].target: moves[-1].size})
