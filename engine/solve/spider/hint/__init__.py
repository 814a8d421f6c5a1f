"""Spider's Hint, its win chance, and the game review. docs/solvers.md explains all three."""
