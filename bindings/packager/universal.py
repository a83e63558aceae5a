"""Joins macOS libraries for several processors into one file, as Apple's `lipo` does, on any system."""

from __future__ import annotations

import struct
from pathlib import Path

FAT_MAGIC = 0xCAFEBABE
# Each library starts at a multiple of 2 to this power, which is a page on Apple's own processors.
ALIGNMENT = 14


def join(libraries: list[Path], destination: Path) -> None:
    header, body = struct.pack(">2I", FAT_MAGIC, len(libraries)), bytearray(1 << ALIGNMENT)
    for library in libraries:
        contents = library.read_bytes()
        processor, variant = struct.unpack_from("<2I", contents, 4)
        body += bytes(-len(body) % (1 << ALIGNMENT))
        header += struct.pack(">5I", processor, variant, len(body), len(contents), ALIGNMENT)
        body += contents
    body[: len(header)] = header
    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.write_bytes(body)
