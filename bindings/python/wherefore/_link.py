"""A world's side of the library."""

from __future__ import annotations

import ctypes as c
import math
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import _arguments as check
from . import _library as library
from ._errors import KINDS, WhereforeError
from ._generated import native
from ._values import Files, GamePredicate, Handle


class _Thrown(threading.local):
    """What a predicate raised. It cannot pass through the library, so it waits until the call has returned."""

    error: BaseException | None = None


_thrown = _Thrown()


def vet(status: int) -> None:
    """Raises if a call was refused, or one of its predicates raised."""
    if _thrown.error is not None:
        error, _thrown.error = _thrown.error, None
        raise error
    if status != 0:
        cause = c.c_uint32()
        refusal = native.REFUSAL[cause.value] if library.last_refusal(c.byref(cause)) else None
        raise WhereforeError(library.decoded(library.last_error()), KINDS[status - 1], refusal)


def _answer(name: str, predicate: GamePredicate, operands: list[library.ValueStruct]) -> float:
    if _thrown.error is not None:
        return math.nan
    try:
        value = predicate(*map(library.optional_value, operands))
        if value is None:
            return math.nan
        return float(value) if isinstance(value, bool) else check.number(f"{name}()", value)
    except BaseException as error:
        _thrown.error = error
        return math.nan


class Link:
    """Owns one world of the library, turns ids into entities and back, and keeps the game's predicates alive."""

    vet = staticmethod(vet)

    def __init__(self, files: Files, seed: int) -> None:
        self.world = c.c_void_p()
        vet(library.world_new(check.files("files", files), len(files), check.wide("seed", seed), c.byref(self.world)))
        self.close = weakref.finalize(self, library.world_free, self.world)
        self._callbacks: dict[str, Any] = {}

    def entity(self, name: str, given: str) -> int:
        entity = c.c_uint32()
        vet(native.wherefore_entity(self.world, check.text(name, given), c.byref(entity)))
        return entity.value

    def id_of(self, entity: int) -> str:
        profile = native.ProfileStruct(c.sizeof(native.ProfileStruct))
        vet(native.wherefore_profile(self.world, entity, c.byref(profile)))
        return library.decoded(profile.id)

    def subject(self, name: str, given: object) -> int:
        """The entity in a subject, which is nobody if it is news."""
        return self.entity(name, given) if isinstance(given, str) else 0

    def handle(self, name: str, given: object, kind: type[Handle]) -> c.c_void_p:
        return given._handle if isinstance(given, kind) else check.refuse(name, f"a {kind.__name__}", given)

    @contextmanager
    def reply(self) -> Iterator[c.c_void_p]:
        """Where a call puts its reply, which is freed afterwards."""
        reply = c.c_void_p()
        try:
            yield reply
        finally:
            if reply:
                library.reply_free(reply)

    def define(self, name: str, predicate: GamePredicate) -> None:
        if not callable(predicate):
            check.refuse("predicate", "a function", predicate)
        callback = library.Callback(lambda _, operands, count: _answer(name, predicate, operands[:count]))
        vet(library.define(self.world, check.text("name", name), callback, None))
        self._callbacks[name] = callback
