"""The plain values that every layer shares, such as saved games, settings and days. No SQL."""
