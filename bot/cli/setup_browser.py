"""The step of `spiderbot setup` that turns on play in a browser."""

from bot.cli.questions import agrees, ask_for
from bot.runtime import env_file
from bot.runtime.config import WEB_URL, load_config, web_address

_ROUTES = """\
Their browsers need an https address that leads to port {port} of this machine. There are two ways.

  With a domain: point it at this machine, open ports 80 and 443, and run Caddy:
      caddy reverse-proxy --from cards.example.org --to 127.0.0.1:{port}
    With Docker, add COMPOSE_PROFILES=web to .env instead.

  Without one: install Tailscale, which is free, and use the address that this prints:
      sudo tailscale up && sudo tailscale funnel --bg {port}
    With Docker, also add SPIDERBOT_WEB_PORT={port} to .env.
"""


def offer_browser() -> bool:
    """Ask for the web table's address unless one is set, and return whether one was saved."""
    config = load_config()
    if config.web_url:
        return False
    if not agrees("\nLet players drag the cards in a browser too?", by_default=False):
        return False
    print(_ROUTES.format(port=config.web_port))
    address = _typed_address()
    if address is None:
        print("Play stays in Discord for now. Run setup again when you have an address.")
        return False
    env_file.save(WEB_URL, address)
    print(f"Saved {WEB_URL}={address} in {env_file.ENV_FILE.resolve()}.")
    print("When the bot starts, its log says whether that address reaches it.")
    return True


def _typed_address() -> str | None:
    prompt = "Type the address, or press Enter to leave this for later: "
    return ask_for(prompt, lambda text: web_address(text) if text else None)
