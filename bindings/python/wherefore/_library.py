"""Loads the C library, and declares the parts of wherefore.h that it writes by hand."""

from __future__ import annotations

import ctypes as c
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ._values import AnyValue

_FILE = {"win32": "wherefore_c.dll", "darwin": "libwherefore_c.dylib"}.get(sys.platform, "libwherefore_c.so")
_library = c.CDLL(str(Path(__file__).resolve().with_name("bin") / _FILE))

# The kinds of a WhereforeValue.
FLAG, NUMBER, TEXT, ENTITY = 2, 3, 4, 5


class FileStruct(c.Structure):
    _fields_ = (("name", c.c_char_p), ("bytes", c.c_char_p), ("length", c.c_size_t))


class OptionalStruct(c.Structure):
    _fields_ = (("given", c.c_bool), ("value", c.c_float))


class ValueStruct(c.Structure):
    _fields_ = (
        ("kind", c.c_uint32),
        ("entity", c.c_uint32),
        ("number", c.c_double),
        ("handle", c.c_uint64),
        ("text", c.c_char_p),
        ("has_handle", c.c_bool),
        ("flag", c.c_bool),
    )


class NextStruct(c.Structure):
    _fields_ = (
        ("size", c.c_size_t),
        ("action", c.c_char_p),
        ("ticket", c.c_uint64),
        ("roles", c.c_uint32 * 16),
        ("role_count", c.c_size_t),
    )


Callback = c.CFUNCTYPE(c.c_double, c.c_void_p, c.POINTER(ValueStruct), c.c_size_t)


def declare(name: str, *parameters: Any, result: Any = c.c_int32) -> Callable[..., Any]:
    """A function of the library, which returns a status unless `result` says otherwise."""
    function = _library[name]
    function.argtypes, function.restype = parameters, result
    return function


last_error = declare("wherefore_last_error", result=c.c_char_p)
last_refusal = declare("wherefore_last_refusal", c.POINTER(c.c_uint32), result=c.c_bool)
world_new = declare("wherefore_world_new", c.POINTER(FileStruct), c.c_size_t, c.c_uint64, c.POINTER(c.c_void_p))
world_free = declare("wherefore_world_free", c.c_void_p)
reply_free = declare("wherefore_reply_free", c.c_void_p)
next_want = declare("wherefore_next", c.c_void_p, c.c_uint32, c.POINTER(NextStruct))
define = declare("wherefore_define", c.c_void_p, c.c_char_p, Callback, c.c_void_p)
inspector_new = declare("wherefore_inspector_new", c.c_uint16, c.POINTER(c.c_void_p))
inspector_port = declare("wherefore_inspector_port", c.c_void_p, c.POINTER(c.c_uint16))
inspector_poll = declare("wherefore_inspector_poll", c.c_void_p, c.c_void_p)
inspector_free = declare("wherefore_inspector_free", c.c_void_p)


def decoded(text: bytes | None) -> str:
    return (text or b"").decode()


def version() -> str:
    return decoded(declare("wherefore_version", result=c.c_char_p)())


def given_value(value: ValueStruct) -> AnyValue:
    if value.kind == FLAG:
        return bool(value.flag)
    return float(value.number) if value.kind == NUMBER else decoded(value.text)


def optional_value(value: ValueStruct) -> AnyValue | None:
    return given_value(value) if value.kind in (FLAG, NUMBER, TEXT, ENTITY) else None
