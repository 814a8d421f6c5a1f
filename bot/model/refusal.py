"""The exceptions by which a request is refused with a message for the player."""

from engine.language import Phrase


class Refusal(Exception):
    """Raised when a request will not be carried out. Its argument is the message for the player."""


class NotSaved(Refusal):
    """Raised when a database write fails for an outside reason, such as a full disk.

    A retry may work.
    """

    def __init__(self, trouble: Phrase) -> None:
        super().__init__(Phrase("I could not save that. {cause} Try again soon.", cause=trouble))
        self.trouble = trouble
