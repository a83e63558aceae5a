"""Writes archives that hold nothing of who made them or when, so that the same files give the same bytes."""

from __future__ import annotations

import calendar
import gzip
import stat
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from .places import ARCHIVES

# The earliest that a zip file can say.
MADE = (1980, 1, 1, 0, 0, 0)


def contents(folder: Path, under: str) -> dict[str, Path]:
    """The files of a folder, by their names in an archive."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {(Path(under) / path.relative_to(folder)).as_posix(): path for path in files}


def mode_of(name: str) -> int:
    """By name, since Windows has no such bit, and files that pass between a workflow's jobs lose theirs."""
    return 0o755 if Path(name).name == "wherefore" or name.endswith((".so", ".dylib")) else 0o644


def write_zip(path: Path, files: Mapping[str, Path], level: int) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, file in files.items():
            entry = zipfile.ZipInfo(name, MADE)
            # 3 is Unix, without which the mode is passed over.
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | mode_of(name)) << 16
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, level)


def write_tar(path: Path, files: Mapping[str, Path], level: int) -> None:
    with gzip.GzipFile(path, "wb", level, mtime=0) as packed, tarfile.open(fileobj=packed, mode="w") as archive:
        for name, file in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode, entry.mtime = file.stat().st_size, mode_of(name), calendar.timegm(MADE)
            with file.open("rb") as opened:
                archive.addfile(entry, opened)


def archive(name: str, files: Mapping[str, Path], *, is_debug: bool) -> Path:
    """The end of `name` decides its format. Debug libraries are too large to be worth compressing."""
    ARCHIVES.mkdir(parents=True, exist_ok=True)
    write = write_zip if name.endswith((".zip", ".whl")) else write_tar
    write(ARCHIVES / name, files, 0 if is_debug else 9)
    return ARCHIVES / name
