import logging
import sys

from bot.cli.logs import QUIET_SECONDS, Redacting, Unrepeated


def record(message, level=logging.WARNING, at=1000, **more):
    return logging.makeLogRecord({"msg": message, "levelno": level, "created": at, **more})


def test_no_token_survives_in_a_message_or_its_traceback():
    try:
        raise OSError("url='https://discord.com/api/v10/interactions/12/aW50-Z_X/callback?a=1'")
    except OSError:
        failed = record("Bot my.token at /webhooks/34/aW50ZXJh?wait=1", exc_info=sys.exc_info())
    text = Redacting("my.token").format(failed)
    assert "aW50" not in text
    assert "Bot [token] at /webhooks/34/[token]?wait=1" in text
    assert "/interactions/12/[token]/callback" in text


def test_a_repeated_warning_is_counted_and_an_error_always_passes():
    sieve = Unrepeated()
    assert [sieve.filter(record("Full.")) for _ in range(3)] == [True, False, False]
    assert sieve.filter(record("Broken.", logging.ERROR))
    assert sieve.filter(record("Another.", lineno=7))
    assert sieve.filter(later := record("Full.", at=1000 + QUIET_SECONDS))
    assert later.getMessage() == "Full. (2 more like this were left out.)"
