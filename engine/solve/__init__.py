"""Compiled searches: for a win, which sees every card, and for a hint, which sees the table."""
