"""What each message says and offers, as plain data. `bot.ui` sends it to Discord."""
