"""The table in a browser: a second front end, over the same handlers and screens."""
