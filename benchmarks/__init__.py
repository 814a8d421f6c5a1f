"""Measurements of speed, memory and solver strength. Run one with `python -m`."""
