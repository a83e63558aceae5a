"""The licences that go with each package: ours, and those of the crates that are compiled into it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from .building import PARTS, Part
from .places import ROOT, PackagingError, copy, run, write
from .targets import Target

NOTICES = "THIRD-PARTY-NOTICES.txt"
OURS = ("LICENSE-APACHE", "LICENSE-MIT")

# A crate under any other terms stops the packaging, until someone has read them.
KNOWN = {
    *("0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "CC0-1.0", "ISC", "MIT", "MIT-0", "MPL-2.0"),
    *("LLVM-exception", "Unicode-3.0", "Unlicense", "Zlib"),
}

PREFACE = """Third-party notices

Wherefore is under the MIT licence or the Apache License 2.0, as you choose. Its libraries and its program also hold
the work below. Ship this file with them.

The Rust standard library: MIT OR Apache-2.0. Copyright (c) The Rust Project Contributors. https://www.rust-lang.org
"""
MOZILLA = """
The crates marked MPL-2.0 are subject to the Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/.
They are used unchanged, and their source is at the addresses given. It sets no terms for a game's own code.
"""
MINGW = """
A build for Windows with MinGW holds parts of the MinGW-w64 runtime. Its notices are at
https://sourceforge.net/p/mingw-w64/mingw-w64/ci/master/tree/COPYING.MinGW-w64-runtime/
"""

Crate = dict[str, Any]


@cache
def compiled_in(part: Part, target: Target) -> list[Crate]:
    """Leaves out macros and build scripts, of which nothing is shipped."""
    chosen = ["--package", part.crate, *part.features, "--target", target.triple, "--edges", "normal,no-proc-macro"]
    tree = run("cargo", "tree", "--locked", "--quiet", "--prefix", "none", *chosen, folder=part.workspace)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    asked = ["--locked", "--quiet", "--format-version", "1", "--filter-platform", target.triple]
    crates: list[Crate] = json.loads(run("cargo", "metadata", *asked, folder=part.workspace))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], "v" + crate["version"]) in used]


def has_known_terms(expression: str) -> bool:
    """Each side of an AND must offer a known licence. Brackets in practice only ever hold one side."""
    return all(KNOWN & set(re.findall(r"[\w.+-]+", side)) for side in expression.split(" AND "))


def texts_of(crate: Crate) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    named = [
        path for path in folder.iterdir() if re.match(r"(un)?licen[cs]e|copy(ing|right)|notice", path.name.lower())
    ]
    files = sorted(file for path in named for file in (path.iterdir() if path.is_dir() else [path]))
    return [file.read_text("utf-8", errors="replace").strip() for file in files]


def notices(parts: Iterable[str], targets: list[Target]) -> str:
    found = [crate for part in parts for target in targets for crate in compiled_in(PARTS[part], target)]
    crates = dict(sorted({f"{crate['name']} {crate['version']}": crate for crate in found}.items()))
    listed = []
    # Many crates have the same text but for its spacing, and it is given once.
    texts: dict[str, tuple[str, list[str]]] = {}
    for name, crate in crates.items():
        if not has_known_terms(crate["license"] or ""):
            raise PackagingError(f"{name} is under {crate['license']}; read that, and add it to KNOWN in notices.py")
        authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"]) or "its contributors"
        listed.append(f"{name}: {crate['license']}. By {authors}. {crate['repository'] or ''}".strip())
        for text in texts_of(crate):
            texts.setdefault(" ".join(text.split()), (text, []))[1].append(name)

    sections = [PREFACE + "\n".join(listed) + "\n"]
    sections += [MOZILLA] if any("MPL-2.0" in crate["license"] for crate in found) else []
    sections += [MINGW] if any(target.label.endswith("-mingw") for target in targets) else []
    sections += [f"\n{'-' * 80}\nFor {', '.join(names)}:\n\n{text}\n" for text, names in texts.values()]
    return "".join(sections)


def add_licences(folder: Path, parts: Iterable[str], targets: list[Target]) -> None:
    for name in OURS:
        copy(ROOT / name, folder / name)
    write(folder / NOTICES, notices(parts, targets))
