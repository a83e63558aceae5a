"""The platforms that can be built for, and what their files are called."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from .places import PackagingError, run

DESKTOP = ("program", "library", "godot")


@dataclass(frozen=True)
class Target:
    triple: str
    """Rust's name for it."""
    platform: str
    """The system and the processor, as folders and files are named."""
    parts: tuple[str, ...]
    """What can be built for it."""

    @property
    def system(self) -> str:
        return self.platform.split("-")[0]

    @property
    def label(self) -> str:
        """As `platform`, but tells apart Windows's two kinds of static library."""
        return self.platform + {"gnu": "-mingw", "msvc": "-msvc"}.get(self.triple.partition("-windows-")[2], "")

    @property
    def program(self) -> str:
        return "wherefore.exe" if self.system == "windows" else "wherefore"

    def loaded(self, stem: str) -> str:
        """The library that another language loads. An iOS app links it in instead."""
        patterns = {"windows": "{}.dll", "macos": "lib{}.dylib", "ios": "lib{}.a", "web": "{}.wasm"}
        return patterns.get(self.system, "lib{}.so").format(stem)

    def linked(self, stem: str) -> list[str]:
        """Every form of the library that a C linker can use."""
        if self.triple.endswith("-msvc"):
            return [f"{stem}.dll", f"{stem}.dll.lib", f"{stem}.lib"]
        imports = [f"lib{stem}.dll.a"] if self.system == "windows" else []
        return sorted({self.loaded(stem), f"lib{stem}.a", *imports})


TARGETS = {
    target.triple: target
    for target in (
        Target("x86_64-unknown-linux-gnu", "linux-x64", DESKTOP),
        Target("aarch64-unknown-linux-gnu", "linux-arm64", DESKTOP),
        Target("x86_64-pc-windows-gnu", "windows-x64", DESKTOP),
        Target("x86_64-pc-windows-msvc", "windows-x64", DESKTOP),
        Target("aarch64-apple-darwin", "macos-arm64", DESKTOP),
        Target("x86_64-apple-darwin", "macos-x64", DESKTOP),
        Target("aarch64-apple-ios", "ios-arm64", ("library",)),
        Target("aarch64-linux-android", "android-arm64", ("library", "godot")),
    )
}

WEB = Target("wasm32-unknown-unknown", "web", ("web",))


@cache
def host_triple() -> str:
    return run("rustc", "--print", "host-tuple").strip()


def host() -> Target:
    if host_triple() not in TARGETS:
        raise PackagingError(f"nothing is packaged for this computer, {host_triple()}; name a --target")
    return TARGETS[host_triple()]
