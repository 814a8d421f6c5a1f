"""What the bot does by the clock, and not in answer to anybody."""
