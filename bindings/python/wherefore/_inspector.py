"""The web inspector, attached to a running game."""

from __future__ import annotations

import ctypes as c
import weakref

from . import _arguments as check
from . import _library as library
from ._link import vet
from ._world import World


class Inspector:
    """A server on loopback that shows a world in a browser. Any program on the computer can reach it."""

    def __init__(self, port: int = 0) -> None:
        """Starts listening. A `port` of 0 is any that is free."""
        self._handle, bound = c.c_void_p(), c.c_uint16()
        vet(library.inspector_new(check.wide("port", port, 16), c.byref(self._handle)))
        self._free = weakref.finalize(self, library.inspector_free, self._handle)
        vet(library.inspector_port(self._handle, c.byref(bound)))
        self.address = f"http://127.0.0.1:{bound.value}/"
        """Where to point a browser."""

    def poll(self, world: World) -> None:
        """Answers the requests that are waiting, from this world. Call it each frame."""
        vet(library.inspector_poll(self._handle, world._link.world))

    def close(self) -> None:
        """Stops listening."""
        self._free()
