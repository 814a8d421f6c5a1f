"""The Klondike and FreeCell solvers, and the best-first search that only they share."""
