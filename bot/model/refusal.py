"""Saying no to a player."""


class Refusal(Exception):
    """A request that will not be carried out. Its message is said to the player as it stands."""


class NotSaved(Refusal):
    """A write that failed through no fault of its own, and may work later."""

    def __init__(self, trouble: str) -> None:
        super().__init__(f"I could not save that, because {trouble}. Try again soon.")
        self.trouble = trouble
