"""The page's files, read and compressed once."""

import gzip
import hashlib
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from aiohttp import hdrs, web

from bot.render.vector import deck_as_svg

STATIC = Path(__file__).parent / "static"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
"""Python's own guess is "text/plain" on some Windows machines, and a browser will not run that."""


class File(NamedTuple):
    content_type: str
    data: bytes
    gzipped: bytes
    etag: str

    def response(self, request: web.Request) -> web.Response:
        # A browser asks each time, so that it never runs an old page against a new bot.
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get(hdrs.IF_NONE_MATCH) == self.etag:
            return web.Response(status=304, headers=headers)
        body = self.data
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return web.Response(body=body, content_type=self.content_type, headers=headers)


def read_files() -> dict[str, File]:
    """By their addresses, of which the page's own is empty."""
    found = {path.name: _file(TYPES[path.suffix], path.read_bytes()) for path in _sources()}
    page = found.pop("index.html").data.decode()
    scripts = (f'<link rel="modulepreload" href="{path.name}">' for path in STATIC.glob("*.js"))
    page = page.replace("<!-- scripts -->", "".join(sorted(scripts)))
    page = page.replace("<!-- deck -->", deck_as_svg())
    # The bold font, cut down by fontTools: `pyftsubset --text=0123456789AJQK --flavor=woff2`.
    font = files("assets").joinpath("RobotoCondensed-ranks.woff2").read_bytes()
    return found | {"": _file("text/html", page.encode()), "ranks.woff2": _file("font/woff2", font)}


def _sources() -> list[Path]:
    return [path for path in STATIC.iterdir() if path.suffix in TYPES]


def _file(content_type: str, data: bytes) -> File:
    etag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
    return File(content_type, data, gzip.compress(data, mtime=0), etag)
