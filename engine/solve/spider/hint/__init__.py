"""Hint, the win chance and the review built on them. docs/spider-hint.md explains all three."""
