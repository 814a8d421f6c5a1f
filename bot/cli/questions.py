"""Asking the operator at a terminal, where there may be nobody to answer."""

from collections.abc import Callable

TRIES = 3


def ask(prompt: str) -> str | None:
    """The line that was typed, or None if the input has ended."""
    try:
        return input(prompt).strip()
    except EOFError:
        print()
        return None


def ask_for(prompt: str, read: Callable[[str], str | None]) -> str | None:
    """What `read` makes of an answer. If it raises ValueError, the question is asked again."""
    for _ in range(TRIES):
        text = ask(prompt)
        if text is None:
            break
        try:
            return read(text)
        except ValueError as error:
            print(f"That will not do: {error}.")
    return None


def agrees(question: str, by_default: bool) -> bool:
    """Whether the answer is yes. With nobody there to answer, it is no."""
    answers = {"": by_default, "y": True, "yes": True, "n": False, "no": False}
    while (answer := ask(f"{question} [{'Y/n' if by_default else 'y/N'}] ")) is not None:
        if answer.lower() in answers:
            return answers[answer.lower()]
    return False
