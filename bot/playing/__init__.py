"""What each control of a table or a puzzle does, in Discord and in a browser alike."""

# Importing a module registers its handlers.
from bot.playing import answers, deals, play, puzzles

__all__ = ["answers", "deals", "play", "puzzles"]
