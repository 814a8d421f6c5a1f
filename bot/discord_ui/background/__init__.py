"""The bot's scheduled background jobs, which answer no interaction."""
