"""Runs the `wherefore` program that the package carries."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path


def main() -> None:
    """Hands this process's arguments to the program, and ends as it does."""
    program = Path(__file__).with_name("bin") / ("wherefore.exe" if sys.platform == "win32" else "wherefore")
    if sys.platform == "win32":
        # There, `exec` would return to the shell while the program is still running.
        raise SystemExit(subprocess.call([str(program), *sys.argv[1:]]))
    os.execv(program, ["wherefore", *sys.argv[1:]])


if __name__ == "__main__":
    main()
