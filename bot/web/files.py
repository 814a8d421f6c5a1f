"""The page and its static files, which are built and compressed once, at start-up.

The page is one document with its styles, scripts, font and cards, so it arrives in one request.
"""

import gzip
import hashlib
import json
from base64 import b64encode
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from aiohttp import hdrs, web

from bot.model.browser import SIGN_IN_LASTS
from bot.render.avatar import draw_avatar
from bot.render.palette import RAIL
from bot.render.vector import deck_as_svg
from bot.web.scripts import joined_modules
from bot.web.words import page_words, tag_of
from engine.language import Language, languages, say, speaking, spoken

STATIC = Path(__file__).parent / "static"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
"""MIME types by suffix.

On some Windows machines Python guesses "text/plain" for a script, which a browser will not run.
"""


STYLE_SHEETS = ("page.css", "panel.css", "table.css", "ending.css", "study.css", "sheet.css")
ICON_SIZES = (192, 512)
_KEPT = f"private, max-age={SIGN_IN_LASTS.total_seconds():.0f}"
"""The Cache-Control header, which lets a returning browser use its cached page.

The page reloads itself if the bot has another version.
"""
_VARY = "Accept-Encoding, Accept-Language"


class File(NamedTuple):
    content_type: str
    data: bytes
    gzipped: bytes
    etag: str

    def response(self, request: web.Request) -> web.Response:
        headers = {"ETag": self.etag, "Cache-Control": _KEPT, "Vary": _VARY}
        if request.headers.get(hdrs.IF_NONE_MATCH) == self.etag:
            return web.Response(status=304, headers=headers)
        body = self.data
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return web.Response(body=body, content_type=self.content_type, headers=headers)


class Files:
    def __init__(self) -> None:
        styles, start, modules = _styles(), _read("start.js"), joined_modules(STATIC / "main.js")
        self.policy = (
            f"default-src 'none'; script-src {_hash(start)} {_hash(modules)}; "
            f"style-src {_hash(styles)}; font-src data:; img-src 'self' data:; "
            "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'"
        )
        """The page's Content-Security-Policy."""
        scripts = (
            f'<script id="modules" type="text/plain">{modules}</script><script>{start}</script>'
        )
        page = _read("index.html").replace("<!-- deck -->", deck_as_svg())
        page = page.replace("<!-- styles -->", f"<style>{styles}</style>")
        page = page.replace("<!-- scripts -->", scripts)
        self.version = hashlib.sha256(page.encode()).hexdigest()[:16]
        page = page.replace("<body ", f'<body data-version="{self.version}" ')
        icons = {f"icon-{size}.png": _file("image/png", draw_avatar(size)) for size in ICON_SIZES}
        self._files: dict[Language, dict[str, File]] = {}
        for language in languages().values():
            with speaking(language):
                self._files[language] = {"": _page(page), "manifest.json": _manifest(), **icons}

    def get(self, name: str, language: Language) -> File | None:
        """Return a file in a language, or None if there is no such file. The page's name is ""."""
        return self._files[language].get(name)


def _styles() -> str:
    # The bold font, cut down by fontTools: `pyftsubset --text=0123456789AJQK --flavor=woff2`.
    font = b64encode(files("assets").joinpath("RobotoCondensed-ranks.woff2").read_bytes()).decode()
    styles = "".join(map(_read, STYLE_SHEETS))
    return styles.replace("ranks.woff2", f"data:font/woff2;base64,{font}")


def _page(page: str) -> File:
    # Escape "<", so that no translation can close the script element that holds the words.
    words = json.dumps(page_words(), ensure_ascii=False).replace("<", r"\u003c")
    page = page.replace('<html lang="en">', f'<html lang="{tag_of(spoken())}">')
    data = f'<script id="words" type="application/json">{words}</script>'
    return _file("text/html", page.replace("<!-- words -->", data).encode())


def _manifest() -> File:
    """Build the web app manifest, which a phone needs to put the page on its home screen."""
    colour = f"#{bytes(RAIL).hex()}"
    manifest = {
        "name": say("Solitaire"),
        "start_url": ".",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in ICON_SIZES
        ],
    }
    return _file("application/manifest+json", json.dumps(manifest).encode())


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _hash(inline: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _file(content_type: str, data: bytes) -> File:
    etag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
    return File(content_type, data, gzip.compress(data, mtime=0), etag)
