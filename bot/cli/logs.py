"""Logging setup, which redacts tokens and rate-limits repeated warnings."""

import logging
import re

_FORMAT = "%(asctime)s %(levelname)-7s %(name)s: %(message)s"
_TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/?\s'\"]+")
QUIET_SECONDS = 10


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    handler.addFilter(Unrepeated())
    ours = logging.getLevelNamesMapping()[level.upper()]
    # The libraries' debug messages hold whole interactions, and SQL with hidden cards in it.
    logging.basicConfig(level=max(ours, logging.INFO), handlers=[handler])
    logging.getLogger("bot").setLevel(ours)
    logging.captureWarnings(True)
    # If writing a record failed, logging would print it again without redacting it.
    logging.raiseExceptions = False


class Redacting(logging.Formatter):
    """A log formatter that replaces the bot's token and interaction tokens with `[token]`.

    It edits the fully formatted text, because a traceback can quote a URL that holds a token.
    """

    def __init__(self, token: str) -> None:
        super().__init__(_FORMAT)
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "[token]")
        return _TOKEN_IN_URL.sub(r"\1[token]", text)


class Unrepeated(logging.Filter):
    """A log filter that passes one warning from each line of code every `QUIET_SECONDS`.

    Without it, a full disk would log a warning on every click. Other levels always pass.
    """

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[tuple[str, int], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        place = record.pathname, record.lineno
        passed_at, held = self._last.get(place, (0, 0))
        if abs(record.created - passed_at) < QUIET_SECONDS:
            self._last[place] = passed_at, held + 1
            return False
        self._last[place] = record.created, 0
        if held:
            record.msg = f"{record.msg} ({held} more like this were left out.)"
        return True
