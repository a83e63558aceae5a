"""The values that the generated types are made of. Entities are named by their ids throughout."""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NewType, NoReturn, Union

News = NewType("News", int)
"""An event or one version of it. It goes stale once nobody knows of it, unless it is labelled or pinned."""

Ticket = NewType("Ticket", int)
"""Names one request to perform an action, so that a late report cannot complete a different one."""

Subject = Union[str, News]
"""What a feeling or a thought is about: an entity, or a piece of news."""

AnyValue = Union[bool, float, str]
"""An attribute."""

Files = Mapping[str, Union[str, bytes]]
"""Text by file name. A name that ends in `.ftl` is Fluent, and any other is TOML."""

GamePredicate = Callable[..., Union[bool, float, None]]
"""
The game's value for some arguments, of which an entity is its id, and one that is unset or unknown is None.
False or 0 is false, and NaN or None is not known.
"""

NO_KEYS: Mapping[str, Any] = MappingProxyType({})


class Handle:
    """Something in the library, which is freed when this is collected."""

    def __init__(self, handle: ctypes.c_void_p, free: Callable[[ctypes.c_void_p], int]) -> None:
        self._handle = handle
        weakref.finalize(self, free, handle)

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied; make it again from its world")
