"""Palette indices as a PNG file. Compressing them in one call is quicker than Pillow's saving."""

import struct
import zlib

import numpy as np

from bot.render.palette import COLOURS, Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED = 8, 3


def encode(pixels: Pixels) -> bytes:
    height, width = pixels.shape
    # Each row starts with its filter: 0, none.
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, pixels
    chunks = (
        _chunk(b"IHDR", struct.pack(">2I5B", width, height, _BIT_DEPTH, _INDEXED, 0, 0, 0)),
        _chunk(b"PLTE", COLOURS.tobytes()),
        _chunk(b"IDAT", zlib.compress(rows.data, 1)),
        _chunk(b"IEND", b""),
    )
    return b"".join([_SIGNATURE, *chunks])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
