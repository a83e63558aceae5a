"""Builds the program and the libraries with Cargo, and gathers them in dist/built."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from .places import BINDINGS, DIST, ROOT, PackagingError, copy, run
from .targets import WEB, Target, host_triple


@dataclass(frozen=True)
class Part:
    """Something that Cargo builds."""

    workspace: Path
    crate: str
    features: tuple[str, ...] = ()


PARTS = {
    "program": Part(ROOT, "wherefore-cli"),
    "library": Part(BINDINGS, "wherefore-c"),
    "godot": Part(BINDINGS, "wherefore-godot"),
    "web": Part(BINDINGS, "wherefore-c", ("--no-default-features",)),
}

# The oldest systems that the libraries ask for.
OLDEST = {"MACOSX_DEPLOYMENT_TARGET": "11.0", "IPHONEOS_DEPLOYMENT_TARGET": "13.0"}
OLDEST_ANDROID = 24


def built(target: Target, name: str) -> Path:
    path = DIST / "built" / target.triple / name
    if not path.is_file():
        raise PackagingError(f"{path.relative_to(ROOT)} has not been built")
    return path


def files_of(part: str, target: Target) -> list[str]:
    if part == "program":
        return [target.program]
    stem = PARTS[part].crate.replace("-", "_")
    return target.linked(stem) if part == "library" else [target.loaded(stem)]


def linker_for(target: Target) -> str | None:
    """Where Cargo's own choice would be the host's linker, which cannot do it."""
    if target.system == "android":
        kit = Path(os.environ.get("ANDROID_NDK_HOME", ""))
        name = f"{target.triple}{OLDEST_ANDROID}-clang" + (".cmd" if os.name == "nt" else "")
        for linker in kit.glob(f"toolchains/llvm/prebuilt/*/bin/{name}"):
            return str(linker)
        raise PackagingError("set ANDROID_NDK_HOME to the folder of Android's NDK")
    if target.system == "linux" and target.triple != host_triple():
        return target.triple.replace("-unknown", "") + "-gcc"
    return "rust-lld" if target.system == "macos" and "apple" not in host_triple() else None


def environment_for(target: Target) -> dict[str, str]:
    """What the caller has set is left as it is."""
    variables = dict(OLDEST)
    key = f"CARGO_TARGET_{target.triple.upper().replace('-', '_')}_LINKER"
    if key not in os.environ and (linker := linker_for(target)):
        variables[key] = linker
    variables = {name: value for name, value in variables.items() if name not in os.environ}
    if target == WEB and (toolchain := os.environ.get("WASM_TOOLCHAIN")):
        variables["PATH"] = toolchain + os.pathsep + os.environ["PATH"]
    return variables


def hiding_paths(sysroot: Path) -> list[str]:
    """Messages name source files, which would otherwise give away the folders of whoever built them."""
    registries = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"), "registry", "src").glob("*")
    names = [(ROOT, "wherefore"), (sysroot, "rust"), *((registry, "crates") for registry in sorted(registries))]
    return [f"--remap-path-prefix={folder}={name}" for folder, name in names]


def standard_library(target: Target, sysroot: Path, is_debug: bool) -> tuple[list[str], list[str]]:
    """Cargo's and the compiler's arguments to build Rust's own library, where it is missing or could be smaller."""
    has_source = (sysroot / "lib/rustlib/src/rust/library").is_dir()
    if target == WEB and not is_debug and has_source:
        return (
            ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"],
            ["-Zunstable-options", "-Cpanic=immediate-abort", "-Zlocation-detail=none"],
        )
    if (sysroot / "lib/rustlib" / target.triple / "lib").is_dir():
        return [], []
    if not has_source:
        raise PackagingError(f"Rust has no library for {target.triple}; run `rustup target add {target.triple}`")
    return ["-Zbuild-std=std," + ("panic_abort" if target == WEB else "panic_unwind")], []


def build(name: str, target: Target, *, is_debug: bool) -> None:
    part, variables = PARTS[name], environment_for(target)
    is_host = target.triple == host_triple()
    profile = "dev" if is_debug else "web" if target == WEB else "release"
    sysroot = Path(run("rustc", "--print", "sysroot", environment=variables).strip())
    unstable, flags = standard_library(target, sysroot, is_debug)
    if unstable:
        variables["RUSTC_BOOTSTRAP"] = "1"
    if not is_debug:
        # The registries' folders are known only once there is something in them.
        run("cargo", "fetch", "--locked", "--target", target.triple, folder=part.workspace, environment=variables)
        flags = [*os.environ.get("RUSTFLAGS", "").split(), *flags, *hiding_paths(sysroot)]
        variables |= {"CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags), "CARGO_PROFILE_RELEASE_DEBUG": "false"}
        variables["CARGO_PROFILE_RELEASE_STRIP"] = "symbols"

    # Other targets may have another compiler, whose files must not mix with the host's.
    output = Path(os.environ.get("CARGO_TARGET_DIR", part.workspace / "target")).resolve()
    output /= "" if is_host else "cross"
    command = ["rustc", "--crate-type", "staticlib"] if target.system == "ios" else ["build"]
    command += ["--locked", "--profile", profile, "--target-dir", str(output), *unstable]
    # Cargo picks features by what is built together, so a debug build takes what the tests do, and reuses their work.
    everything = ["--workspace", "--bins", "--examples"] if name == "program" else ["--workspace"]
    command += everything if is_debug and is_host else ["--package", part.crate, *part.features]
    command += [] if is_host else ["--target", target.triple]
    run("cargo", *command, folder=part.workspace, environment=variables)

    folder = output / ("" if is_host else target.triple) / ("debug" if is_debug else profile)
    for file in files_of(name, target):
        copy(folder / file, DIST / "built" / target.triple / file)
