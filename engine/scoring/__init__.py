"""Points, records, streaks, badges and progress."""
