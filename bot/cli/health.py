"""`spiderbot health`: query the running bot's `/health`, for a Docker image that has no curl."""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from bot.model.refusal import Refusal
from bot.runtime.config import load_config

TIMEOUT = 8
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def health() -> None:
    config = load_config()
    if config.monitor_port is None:
        raise Refusal("Set SPIDERBOT_MONITOR_PORT, for the bot and for this command.")
    host = _LOOPBACK_OF.get(config.monitor_host, config.monitor_host)
    try:
        with closing(HTTPConnection(host, config.monitor_port, timeout=TIMEOUT)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            verdict = response.read().decode(errors="replace").strip()
    except (OSError, HTTPException) as error:
        raise Refusal(f"The bot does not answer on port {config.monitor_port}.") from error
    if response.status != HTTPStatus.OK:
        raise Refusal(verdict)
    print(verdict)
