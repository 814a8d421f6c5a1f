"""The font, the win chance's weights, and the time zones of places."""
