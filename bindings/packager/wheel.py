"""The Python wheel. It has no compiled Python in it, so one serves every Python on its platform."""

from __future__ import annotations

import base64
import hashlib
import re
from pathlib import Path

from .archives import archive, contents
from .building import OLDEST, built
from .notices import NOTICES, OURS, add_licences
from .places import BINDINGS, VERSION, copy, write
from .targets import Target

METADATA = f"""Metadata-Version: 2.4
Name: wherefore
Version: {VERSION}
Summary: Game characters with relationships, feelings and plans, who can say why
License-Expression: MIT OR Apache-2.0
Requires-Python: >=3.9
Classifier: Topic :: Games/Entertainment
Classifier: Typing :: Typed
Description-Content-Type: text/markdown
"""


def platform_tag(target: Target, binaries: list[Path]) -> str:
    processor = target.triple.split("-")[0]
    if target.system == "windows":
        return "win_amd64"
    if target.system == "macos":
        return f"macosx_{OLDEST['MACOSX_DEPLOYMENT_TARGET'].replace('.', '_')}_{processor.replace('aarch', 'arm')}"
    # The newest glibc that any symbol is from.
    newest = max(int(minor) for file in binaries for minor in re.findall(rb"GLIBC_2\.(\d+)", file.read_bytes()))
    return f"manylinux_2_{newest}_{processor}"


def record_of(name: str, file: Path) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(file.read_bytes()).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{file.stat().st_size}\n"


def make_wheel(folder: Path, target: Target, *, is_debug: bool) -> Path:
    """Lays the package out in `folder`, which is empty, and archives that."""
    copy(BINDINGS / "python/wherefore", folder / "wherefore")
    binaries = [built(target, target.loaded("wherefore_c")), built(target, target.program)]
    for binary in binaries:
        copy(binary, folder / "wherefore/bin" / binary.name)
    about = folder / f"wherefore-{VERSION}.dist-info"
    # A Ren'Py game takes only the package's own folder.
    for place in (folder / "wherefore", about / "licenses"):
        add_licences(place, ("library", "program"), [target])

    tag = "py3-none-" + platform_tag(target, binaries)
    licences = "".join(f"License-File: {name}\n" for name in (*OURS, NOTICES))
    write(about / "METADATA", METADATA + licences + "\n" + (BINDINGS / "python/README.md").read_text("utf-8"))
    write(about / "WHEEL", f"Wheel-Version: 1.0\nGenerator: wherefore\nRoot-Is-Purelib: false\nTag: {tag}\n")
    write(about / "entry_points.txt", "[console_scripts]\nwherefore = wherefore.__main__:main\n")
    records = [record_of(name, file) for name, file in contents(folder, "").items()]
    write(about / "RECORD", "".join(records) + f"{about.name}/RECORD,,\n")
    return archive(f"wherefore-{VERSION}-{tag}.whl", contents(folder, ""), is_debug=is_debug)
