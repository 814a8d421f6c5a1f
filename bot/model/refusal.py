"""Saying no to a player."""


class Refusal(Exception):
    """A request that will not be carried out. Its message is said to the player as it stands."""
