"""The slash commands and their options, and registering them with Discord."""
