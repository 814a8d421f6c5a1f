"""Renders pictures and text, using only what the player is allowed to see."""
