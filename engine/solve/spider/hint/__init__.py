"""Hint, the win chance and the review built on them. docs/solvers.md explains all three."""
