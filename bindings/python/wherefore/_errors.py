"""Why a call was refused."""

from __future__ import annotations

from typing import Literal, get_args

from ._generated.types import Refusal

ErrorKind = Literal[
    "unknown", "invalid", "syntax", "content", "save", "limit", "argument", "handle", "command", "system", "internal"
]
"""In the order of the statuses in wherefore.h, from 1."""

KINDS: tuple[ErrorKind, ...] = get_args(ErrorKind)


class WhereforeError(Exception):
    """A call was refused, and has changed nothing."""

    def __init__(self, message: str, kind: ErrorKind = "argument", refusal: Refusal | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        """The broad cause. After `internal`, the world refuses all further calls."""
        self.refusal = refusal
        """The exact cause, where it is one that a game may want to handle."""
