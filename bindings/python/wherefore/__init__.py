"""Game characters with relationships, feelings and plans, who can say why."""

from ._errors import ErrorKind, WhereforeError
from ._generated import types as _types
from ._generated.types import *  # noqa: F403
from ._inspector import Inspector
from ._library import version as _version
from ._values import AnyValue, Files, GamePredicate, News, Subject, Ticket
from ._world import World, read_folder

__version__ = _version()

__all__ = [
    "AnyValue",
    "ErrorKind",
    "Files",
    "GamePredicate",
    "Inspector",
    "News",
    "Subject",
    "Ticket",
    "WhereforeError",
    "World",
    "read_folder",
]
__all__ += _types.__all__
