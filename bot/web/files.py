"""The page's files, read and compressed once."""

import gzip
import hashlib
import json
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from aiohttp import hdrs, web

from bot.render.vector import deck_as_svg
from bot.web.words import page_words, tag_of
from engine.language import Language, languages, speaking

STATIC = Path(__file__).parent / "static"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
"""Python's own guess is "text/plain" on some Windows machines, and a browser will not run that."""


class File(NamedTuple):
    content_type: str
    data: bytes
    gzipped: bytes
    etag: str
    vary: str = "Accept-Encoding"

    def response(self, request: web.Request) -> web.Response:
        # A browser asks each time, so that it never runs an old page against a new bot.
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": self.vary}
        if request.headers.get(hdrs.IF_NONE_MATCH) == self.etag:
            return web.Response(status=304, headers=headers)
        body = self.data
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return web.Response(body=body, content_type=self.content_type, headers=headers)


def read_files() -> dict[str, File]:
    """All but the page itself, by their addresses."""
    paths = [path for path in STATIC.iterdir() if path.suffix in (".css", ".js")]
    found = {path.name: _file(TYPES[path.suffix], path.read_bytes()) for path in paths}
    # The bold font, cut down by fontTools: `pyftsubset --text=0123456789AJQK --flavor=woff2`.
    font = files("assets").joinpath("RobotoCondensed-ranks.woff2").read_bytes()
    return found | {"ranks.woff2": _file("font/woff2", font)}


def read_pages() -> dict[Language, File]:
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    modules = {path.name for path in STATIC.glob("*.js")} - {"start.js"}
    scripts = (f'<link rel="modulepreload" href="{name}">' for name in modules)
    page = page.replace("<!-- scripts -->", "".join(sorted(scripts)))
    page = page.replace("<!-- deck -->", deck_as_svg())
    return {language: _in_language(page, language) for language in languages().values()}


def _in_language(page: str, language: Language) -> File:
    with speaking(language):
        # No translation can end the element that holds it.
        words = json.dumps(page_words(), ensure_ascii=False).replace("<", r"\u003c")
    page = page.replace('<html lang="en">', f'<html lang="{tag_of(language)}">')
    data = f'<script id="words" type="application/json">{words}</script>'
    file = _file("text/html", page.replace("<!-- words -->", data).encode())
    return file._replace(vary=f"{file.vary}, Accept-Language")


def _file(content_type: str, data: bytes) -> File:
    etag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
    return File(content_type, data, gzip.compress(data, mtime=0), etag)
