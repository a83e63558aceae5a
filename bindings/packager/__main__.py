"""Reads the command line, builds what the packages need, and puts them together."""

from __future__ import annotations

import argparse
import sys

from .building import build
from .packages import PACKAGES, Order
from .places import ROOT, PackagingError
from .targets import TARGETS, WEB, Target, host


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bindings/package",
        description="Builds each package into dist/NAME, and its archives into dist/archives.",
        epilog="The targets are " + ", ".join(TARGETS) + ".",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"one of {', '.join(PACKAGES)}; by default, all")
    parser.add_argument("--target", action="append", default=[], help="may be repeated; by default, this computer")
    parser.add_argument("--debug", action="store_true", help="skip optimisation")
    halves = parser.add_mutually_exclusive_group()
    halves.add_argument("--build-only", action="store_true", help="only build the libraries, into dist/built")
    halves.add_argument("--no-build", action="store_true", help="use what is in dist/built, as from other computers")
    arguments = parser.parse_args()
    for given, known, what in ((arguments.names, PACKAGES, "package"), (arguments.target, TARGETS, "target")):
        for name in given:
            if name not in known:
                parser.error(f"there is no {what} `{name}`; there are {', '.join(known)}")
    return arguments


def targets_of(name: str, targets: list[Target]) -> list[Target]:
    """Those of `targets` that a package has something for."""
    parts = PACKAGES[name].parts
    return [WEB] if parts == ("web",) else [target for target in targets if set(parts) <= set(target.parts)]


def main() -> None:
    arguments = read_arguments()
    targets = [TARGETS[triple] for triple in dict.fromkeys(arguments.target)] or [host()]
    wanted = {name: targets_of(name, targets) for name in arguments.names or PACKAGES}
    for name in arguments.names:
        if not wanted[name]:
            raise PackagingError(f"`{name}` is not made for {', '.join(target.triple for target in targets)}")

    if not arguments.no_build:
        builds = [(target, part) for name in wanted for target in wanted[name] for part in PACKAGES[name].parts]
        for target, part in dict.fromkeys(builds):
            build(part, target, is_debug=arguments.debug)
    if arguments.build_only:
        return
    for name, its_targets in wanted.items():
        if its_targets:
            for made in PACKAGES[name].make(Order(name, its_targets, arguments.debug)):
                print(made.relative_to(ROOT).as_posix(), flush=True)


if __name__ == "__main__":
    try:
        main()
    except PackagingError as error:
        sys.exit(f"error: {error}")
