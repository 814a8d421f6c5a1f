"""Turning a player's taps, button presses and typed text into legal moves."""
