"""Durations and counts, as people read them."""


def duration(seconds: float) -> str:
    """Whole seconds on a clock face: `4:07`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def count(n: int, noun: str) -> str:
    """`1 move`, `1,200 moves`."""
    return f"{n:,} {noun}{'' if n == 1 else 's'}"
