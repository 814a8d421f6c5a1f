"""FreeCell's solver and its hints."""

from engine.solve.one_deck.freecell.schedule import plan, search

__all__ = ["plan", "search"]
