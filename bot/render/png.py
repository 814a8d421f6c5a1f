"""Encodes palette indices as a PNG, using the Up filter, which Pillow omits for indexed images."""

import struct
import zlib

import numpy as np
from isal import isal_zlib

from bot.render.palette import COLOURS, Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED, _FILTER_UP = 8, 3, 2


def encode(pixels: Pixels) -> bytes:
    height, width = pixels.shape
    # Each row is stored as its difference from the one above. That is mostly runs of zeros,
    # which ISA-L compresses in half of zlib's time.
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[0, 1:] = _FILTER_UP, pixels[0]
    np.subtract(pixels[1:], pixels[:-1], out=rows[1:, 1:])
    chunks = (
        _chunk(b"IHDR", struct.pack(">2I5B", width, height, _BIT_DEPTH, _INDEXED, 0, 0, 0)),
        _chunk(b"PLTE", COLOURS.tobytes()),
        _chunk(b"IDAT", isal_zlib.compress(rows.data, 1)),
        _chunk(b"IEND", b""),
    )
    return b"".join([_SIGNATURE, *chunks])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
