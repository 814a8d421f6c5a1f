"""Klondike's solver and its hints."""

from engine.solve.one_deck.klondike.hint import plan
from engine.solve.one_deck.klondike.schedule import search

__all__ = ["plan", "search"]
