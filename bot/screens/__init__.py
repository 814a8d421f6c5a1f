"""What each message says and offers, as plain data. `bot.discord_ui` sends it to Discord."""
