"""Addresses: signed strings that identify a screen, which a page keeps for Back and reloads.

An address holds the action that shows the screen. The signature covers the player and the server,
so a page can ask again only for what its player has been shown in that server.
"""

import hmac
import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from bot.actions.action import Action, read_action, write_action
from bot.actions.deals import OpenHome
from bot.model.browser import GameOrPuzzle
from bot.usecases.services import Player

LONGEST_ADDRESS = 300


class Address(NamedTuple):
    action: Action
    last_opened: GameOrPuzzle | None = None
    """The game or puzzle that the player had last started or resumed when this was written.

    If they have started or resumed another since, a table's address shows that one instead.
    """


HOME = Address(OpenHome())


class Addresses:
    """Signs and verifies addresses, encoded in characters that are safe in a WebSocket header."""

    def __init__(self, secret: str) -> None:
        self._secret = secret.encode()

    def write(self, address: Address, player: Player) -> str:
        contents = _base64(json.dumps([write_action(address.action), address.last_opened]).encode())
        return f"{contents}.{self._signature(contents, player)}"

    def read(self, written: str, player: Player) -> Address:
        """Decode an address. Return `HOME` if it was not signed for this player and server."""
        contents, _, signature = written.partition(".")
        is_ours = written.isascii() and hmac.compare_digest(
            signature, self._signature(contents, player)
        )
        if not is_ours:
            return HOME
        custom_id, last_opened = json.loads(urlsafe_b64decode(f"{contents}=="))
        action = read_action(custom_id)
        return Address(action, last_opened and GameOrPuzzle(*last_opened)) if action else HOME

    def _signature(self, contents: str, player: Player) -> str:
        signed = f"{player.id} {player.guild} {contents}".encode()
        return _base64(hmac.digest(self._secret, signed, "sha256")[:16])


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
