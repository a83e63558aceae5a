"""
Makes each call in checks/calls.json, checks that its result is of its declared type, and prints it.

javascript/test/every-call.js must print the same. The two lay out C's structs apart, for 64 and for 32 bits.
"""

import dataclasses
import json
import math
import re
import sys
import typing
import zlib
from pathlib import Path

import wherefore

CHECKS = Path(__file__).resolve().parents[2] / "checks"
# These have another shape in JavaScript. test_world.py makes them.
APART = {"close", "define", "drain", "express", "hash", "now", "run", "set"}


def fits(value, kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return value in parts
    if origin is list:
        return type(value) is list and all(fits(item, parts[0]) for item in value)
    if origin is dict:
        return type(value) is dict and all(type(key) is str and fits(value[key], parts[1]) for key in value)
    if origin is not None:
        return any(fits(value, part) for part in parts)
    if dataclasses.is_dataclass(kind) and type(value) is kind:
        return all(fits(getattr(value, name), field) for name, field in typing.get_type_hints(kind).items())
    return type(value) is getattr(kind, "__supertype__", kind)


def plain(value):
    """Without what the two languages spell differently: letter case, underscores and whole numbers."""
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return dict(sorted((plain(key), plain(item)) for key, item in value.items()))
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, str):
        return value.lower().replace("_", "")
    if isinstance(value, bytes):
        return zlib.crc32(value)
    if value is None or isinstance(value, bool):
        return value
    return math.floor(float(value) % 2**32 * 1000) if isinstance(value, (int, float)) else "handle"


def main(town):
    files = {name: (town / name).read_text("utf-8") for name in ("cast.toml", "life.toml")}
    world = wherefore.World({**files, "calls.toml": (CHECKS / "calls.toml").read_text("utf-8")}, seed=11)
    results, left = {}, {name for name in dir(wherefore.World) if not name.startswith("_")} - APART
    for name, *given in json.loads((CHECKS / "calls.json").read_text("utf-8")):
        call = getattr(world, re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), name))
        arguments = [results.get(argument, argument) if isinstance(argument, str) else argument for argument in given]
        result = results["$" + name] = call(*arguments)
        assert fits(result, typing.get_type_hints(call)["return"]), f"{name} gave {result}"
        left.discard(call.__name__)
        # What it holds in bytes depends on the size of a pointer.
        shown = result.entities if name == "stats" else [result, given]
        print(name, json.dumps(plain(shown), ensure_ascii=False, separators=(",", ":")))
    assert not left, f"checks/calls.json lacks {sorted(left)}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
