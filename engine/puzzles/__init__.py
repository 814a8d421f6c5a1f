"""Spider puzzles: a table, a goal, and the fewest moves that reach it."""
