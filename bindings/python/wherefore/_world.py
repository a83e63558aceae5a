"""The world, with the calls whose shape is their own."""

from __future__ import annotations

import ctypes as c
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import _library as library
from ._errors import WhereforeError
from ._generated.calls import Calls
from ._generated.types import Change, Interest, Want
from ._link import Link
from ._values import NO_KEYS, AnyValue, Files, GamePredicate, Ticket


def read_folder(folder: str | os.PathLike[str]) -> dict[str, bytes]:
    """The `.toml` and `.ftl` files in a folder and those below it, in the order that `wherefore check` reads them."""
    root = Path(folder)
    paths = [path.relative_to(root) for path in root.rglob("*") if path.suffix.lower() in (".toml", ".ftl")]
    shown = sorted(path for path in paths if not any(part.startswith((".", "__MACOSX")) for part in path.parts))
    if not shown:
        raise WhereforeError(f"{root} has no .toml or .ftl file")
    return {path.as_posix(): (root / path).read_bytes() for path in shown}


class World(Calls):
    """
    A society: its content, and everything that its characters know, feel and plan. Entities are named by id.

    A refused call raises a `WhereforeError` and changes nothing. A world can be pickled and copied, with its content,
    state, language and subscriptions. Its predicates, its queued changes and its recording are left behind.
    """

    def __init__(self, files: Files = NO_KEYS, seed: int = 0) -> None:
        """From the standard library and `files`, in order. `seed` decides every roll of chance."""
        self._link = Link(files, seed)
        self._interests: dict[Interest, bool] = {}

    def close(self) -> None:
        """Frees it now, sooner than the garbage collector would."""
        self._link.close()

    def __enter__(self) -> World:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        own = {key: value for key, value in vars(self).items() if key != "_link"}
        return {"files": self.content_files(), "save": self.save(), "language": self.language(), "own": own}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state["own"])
        self._link, self._interests = Link(state["files"], 0), {}
        for interest, on in state["own"]["_interests"].items():
            self.subscribe(interest, on)
        self.load(state["save"])
        self.set_language(state["language"])

    def subscribe(self, interest: Interest, on: bool = True) -> None:
        """Starts or stops queueing one kind of change for `drain`. None is queued at first."""
        super().subscribe(interest, on)
        self._interests[interest] = on

    def drain(self) -> Iterator[Change]:
        """Takes the queued changes, oldest first. Those that a loop does not reach stay queued."""
        while (change := self.take_change()).kind != "none":
            yield change

    def next(self, planner: str) -> Want | None:
        """What a character wants performed now, if anything."""
        link, want = self._link, library.NextStruct(c.sizeof(library.NextStruct))
        link.vet(library.next_want(link.world, link.entity("planner", planner), c.byref(want)))
        roles = [link.id_of(role) for role in want.roles[: want.role_count]]
        return Want(library.decoded(want.action), roles, Ticket(want.ticket)) if want.ticket else None

    def set(self, entity: str, key: str, value: AnyValue) -> None:
        """Sets `name`, `pronouns`, `at`, `class`, `gossip`, `control` or any attribute."""
        if isinstance(value, bool):
            self.set_flag(entity, key, value)
        elif isinstance(value, str):
            self.set_text(entity, key, value)
        else:
            self.set_number(entity, key, value)

    def define(self, name: str, predicate: GamePredicate) -> None:
        """
        Lets conditions call the game's own code, as `distance(me, ?x) < 5`. Saves do not hold it.

        It cannot call a world. If it raises, its value is not known, and the call that it was part of raises the same
        once it has finished.
        """
        self._link.define(name, predicate)
