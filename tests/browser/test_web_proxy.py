"""The real bot's web table through a real Caddy, with TLS and under a path."""

import asyncio
import shutil

import pytest

from tests.bot.process.seats import free_port, saved_turns, seated
from tests.support.loopback.stand_in import stand_in, until

pytestmark = pytest.mark.browser

CADDYFILE = """{{
    admin off
    auto_https disable_redirects
    skip_install_trust
    storage file_system {folder}
}}
https://localhost:{public} {{
    bind 127.0.0.1
    tls internal
    {directive} /games/cards/* {{
        reverse_proxy 127.0.0.1:{port}
    }}
}}
"""


@pytest.mark.parametrize("directive", ["handle", "handle_path"], ids=["kept", "stripped"])
async def test_it_plays_through_caddy_whatever_becomes_of_the_path(tmp_path, directive):
    from playwright.async_api import async_playwright

    public, port, file = free_port(), free_port(), tmp_path / "Caddyfile"
    file.write_text(
        CADDYFILE.format(folder=tmp_path, public=public, port=port, directive=directive)
    )
    home = {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    caddy = await asyncio.create_subprocess_exec(
        shutil.which("caddy"), "run", cwd=tmp_path, env=home
    )
    try:
        await until(lambda: list(tmp_path.glob("certificates/*/localhost/*.crt")))
        async with stand_in(tmp_path) as discord, async_playwright() as playwright:
            bot = await discord.start(
                SPIDERBOT_WEB_URL=f"LocalHost:{public}/games/cards",
                SPIDERBOT_WEB_PORT=str(port),
                SSL_CERT_FILE=str(tmp_path / "pki/authorities/local/root.crt"),
            )
            await until(lambda: "Players reach the web table" in bot.log)
            ann = await seated(discord)
            link = await ann.link_to_browser()
            assert link.startswith(f"https://localhost:{public}/games/cards/#")
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = await browser.new_page(ignore_https_errors=True)
            await page.goto(link)
            await page.get_by_role("button", name="Draw", exact=True).click()
            await page.get_by_text("Drew").wait_for()
            assert saved_turns(bot, ann) == 1
    finally:
        caddy.terminate()
        await caddy.wait()
