"""Saying no to a player."""

from engine.language import Phrase


class Refusal(Exception):
    """A request that will not be carried out. It holds the `Phrase` to say to the player."""


class NotSaved(Refusal):
    """A write that failed through no fault of its own, and may work later."""

    def __init__(self, trouble: Phrase) -> None:
        super().__init__(Phrase("I could not save that. {cause} Try again soon.", cause=trouble))
        self.trouble = trouble
