"""Plain values that every layer shares: a saved game, its kind, settings and days. No SQL."""
