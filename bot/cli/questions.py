"""Prompting the operator at a terminal. Every prompt copes with input that has ended."""

from collections.abc import Callable

TRIES = 3


def ask(prompt: str) -> str | None:
    """Prompt for a line and return it, or return None if the input has ended."""
    try:
        return input(prompt).strip()
    except EOFError:
        print()
        return None


def ask_for(prompt: str, read: Callable[[str], str | None]) -> str | None:
    """Prompt for an answer, and return it as parsed by `read`.

    If `read` raises ValueError, ask again. Return None after `TRIES` tries, or if the input ends.
    """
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
    """Ask a yes-or-no question, and return whether the answer is yes.

    An empty answer means `by_default`. The end of the input means no.
    """
    answers = {"": by_default, "y": True, "yes": True, "n": False, "no": False}
    while (answer := ask(f"{question} [{'Y/n' if by_default else 'y/N'}] ")) is not None:
        if answer.lower() in answers:
            return answers[answer.lower()]
    return False
