"""Where things are, and how other programs are run."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

BINDINGS = Path(__file__).resolve().parent.parent
ROOT = BINDINGS.parent
DIST = ROOT / "dist"
ARCHIVES = DIST / "archives"

VERSION: str = re.findall(r'^version = "(.+)"', (BINDINGS / "Cargo.toml").read_text("utf-8"), re.MULTILINE)[0]


class PackagingError(Exception):
    """Something that the one who packages can mend."""


def run(*command: str | Path, folder: Path = BINDINGS, environment: Mapping[str, str] | None = None) -> str:
    """Returns what a program prints. Its errors go straight to the terminal."""
    variables = {**os.environ, **(environment or {})}
    program = shutil.which(str(command[0]), path=variables["PATH"])
    if program is None:
        raise PackagingError(f"`{command[0]}` is needed, and is not on PATH")
    done = subprocess.run([program, *command[1:]], cwd=folder, env=variables, stdout=subprocess.PIPE, check=False)
    if done.returncode != 0:
        raise PackagingError(f"`{' '.join(map(str, command))}` failed")
    return done.stdout.decode()


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def copy(source: Path, destination: Path) -> None:
    """Copies a file or merges a folder, to exactly that name."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, destination, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, destination)


def write(path: Path, text: str) -> None:
    """The same bytes on every system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
