"""Klondike's solver and its hints."""

from engine.solve.klondike.hint import plan
from engine.solve.klondike.schedule import search

__all__ = ["plan", "search"]
