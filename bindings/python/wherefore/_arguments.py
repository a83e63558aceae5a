"""Checks each argument, since `ctypes` cuts a number that is too large and takes anything for a flag."""

from __future__ import annotations

import ctypes as c
import numbers
import operator
from collections.abc import Iterable, Mapping, MutableSequence, Sequence, Sized
from typing import Any, NoReturn, TypeVar

from ._errors import WhereforeError
from ._library import FLAG, NUMBER, TEXT, FileStruct, OptionalStruct, ValueStruct
from ._values import Files

Item = TypeVar("Item")

UNLIMITED = 0xFFFF_FFFF


def refuse(name: str, wanted: str, given: object) -> NoReturn:
    shown = repr(given) if given is None or isinstance(given, (str, int, float)) else type(given).__name__
    raise WhereforeError(f"`{name}` must be {wanted}, not {shown}")


def flag(name: str, given: object) -> bool:
    return given if isinstance(given, bool) else refuse(name, "True or False", given)


def number(name: str, given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, numbers.Real):
        refuse(name, "a number", given)
    return float(given)


def wide(name: str, given: object, bits: int = 64) -> int:
    if isinstance(given, bool) or not isinstance(given, numbers.Integral) or not 0 <= operator.index(given) < 2**bits:
        refuse(name, f"a whole number from 0 to {2**bits - 1}", given)
    return operator.index(given)


def news(name: str, given: object) -> int:
    return (
        refuse(name, "news, such as `world.news(label)` gives", given) if isinstance(given, str) else wide(name, given)
    )


def whole(name: str, given: object) -> int:
    return wide(name, given, 32)


def optional(name: str, given: object) -> OptionalStruct:
    return OptionalStruct() if given is None else OptionalStruct(True, number(name, given))


def encoded(name: str, given: str) -> bytes:
    try:
        return given.encode()
    except UnicodeEncodeError as error:
        raise WhereforeError(f"`{name}` has half a character at {error.start}") from None


def text(name: str, given: object) -> bytes:
    if not isinstance(given, str) or "\0" in given:
        refuse(name, "a string with no NUL", given)
    return encoded(name, given)


def blob(name: str, given: object) -> bytes:
    return bytes(given) if isinstance(given, (bytes, bytearray)) else refuse(name, "bytes", given)


def value(name: str, given: object) -> ValueStruct:
    if isinstance(given, bool):
        return ValueStruct(kind=FLAG, flag=given)
    if isinstance(given, str):
        return ValueStruct(kind=TEXT, text=text(name, given))
    return ValueStruct(kind=NUMBER, number=number(name, given))


def subject_news(name: str, given: object) -> int:
    return 0 if isinstance(given, str) else wide(name, given)


def constant(name: str, word: str, words: Sequence[str]) -> int:
    """The number that wherefore.h has for a word, which is its position."""
    return words.index(word) if word in words else refuse(name, "one of " + ", ".join(words), word)


def items(name: str, given: Sequence[Item]) -> Sequence[Item]:
    """A string is a sequence too, but of letters."""
    is_list = isinstance(given, Sized) and not isinstance(given, (str, bytes, Mapping))
    return given if is_list else refuse(name, "a list", given)


def pairs(name: str, given: Mapping[str, Item]) -> Iterable[tuple[str, Item]]:
    return given.items() if isinstance(given, Mapping) else refuse(name, "a dictionary", given)


def array(kind: Any, values: Sequence[object]) -> Any:
    return (kind * len(values))(*values)


def files(name: str, given: Files) -> Any:
    structs = []
    for file, body in pairs(name, given):
        contents = encoded(file, body) if isinstance(body, str) else blob(file, body)
        structs.append(FileStruct(text(name, file), contents, len(contents)))
    return array(FileStruct, structs)


def room(name: str, given: MutableSequence[Any], kind: Any) -> Any:
    """An array as long as a list that a call is to fill."""
    if not hasattr(items(name, given), "__setitem__"):
        refuse(name, "a list to fill", given)
    return (kind * len(given))()


def fill(given: MutableSequence[Any], filled: c.Array[Any]) -> None:
    for index in range(len(filled)):
        given[index] = filled[index]
