"""The browser front end, which uses the same handlers and screens as Discord does."""
