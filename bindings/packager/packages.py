"""What is in each package. Each function fills folders of dist/, and yields them and their archives."""

from __future__ import annotations

import json
import re
import shutil
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .archives import archive, contents
from .building import built
from .notices import OURS, add_licences
from .places import ARCHIVES, BINDINGS, DIST, ROOT, VERSION, PackagingError, copy, emptied, run, write
from .targets import WEB, Target, host_triple
from .unity import add_meta_files
from .universal import join
from .wheel import make_wheel

WORLDS = ROOT / "crates/wherefore-cli/worlds"


@dataclass(frozen=True)
class Order:
    name: str
    targets: list[Target]
    is_debug: bool

    def folder_for(self, target: Target) -> Path:
        """Where a package holds one target alone."""
        return emptied(DIST / (self.name if target.triple == host_triple() else f"{self.name}-{target.label}"))

    def side_by_side(self) -> list[Target]:
        """Where a package holds them all."""
        if len({target.platform for target in self.targets}) < len(self.targets):
            raise PackagingError(f"`{self.name}` has room for one of MinGW and MSVC, not both")
        return self.targets

    def document(self, folder: Path) -> None:
        copy((ROOT if self.name == "program" else BINDINGS / self.name) / "README.md", folder / "README.md")
        add_licences(folder, PACKAGES[self.name].parts, self.targets)

    def archive(self, folder: Path, stem: str, ending: str, under: str | None = None) -> Path:
        return archive(stem + ending, contents(folder, stem if under is None else under), is_debug=self.is_debug)

    def finish(self, folder: Path, stem: str, target: Target) -> Iterator[Path]:
        Order(self.name, [target], self.is_debug).document(folder)
        yield folder
        yield self.archive(
            folder, f"{stem}-{VERSION}-{target.label}", ".zip" if target.system == "windows" else ".tar.gz"
        )


def program(order: Order) -> Iterator[Path]:
    for target in order.targets:
        folder = order.folder_for(target)
        copy(built(target, target.program), folder / target.program)
        # The manual, with the guides and the built-in content that it links to.
        for file in (ROOT / "docs", *BINDINGS.glob("*/README.md"), *ROOT.glob("crates/wherefore/[!C]*.toml")):
            copy(file, folder / file.relative_to(ROOT))
        yield from order.finish(folder, "wherefore", target)


def headers_and_libraries(order: Order) -> Iterator[Path]:
    for target in order.targets:
        folder = order.folder_for(target)
        copy(BINDINGS / "c/include", folder / "include")
        copy(BINDINGS / "c/WhereforeConfig.cmake", folder / "lib/cmake/Wherefore/WhereforeConfig.cmake")
        for name in target.linked("wherefore_c"):
            copy(built(target, name), folder / "lib" / name)
        if order.name == "cpp":
            copy(BINDINGS / "cpp/include", folder / "include")
            copy(BINDINGS / "cpp/unreal/Wherefore.Build.cs", folder / "Wherefore.Build.cs")
        yield from order.finish(folder, f"wherefore-{order.name}", target)


def place_library(folder: Path, target: Target, name: str, targets: list[Target]) -> None:
    """Unity and Unreal take one library for macOS, whatever the processor."""
    if target.system == "macos":
        join([built(other, name) for other in targets if other.system == "macos"], folder / "macos" / name)
    else:
        copy(built(target, name), folder / target.platform / name)


def csharp(order: Order) -> Iterator[Path]:
    targets, folder = order.side_by_side(), emptied(DIST / "csharp")
    unity = folder / "dev.wherefore.engine"
    copy(BINDINGS / "csharp" / unity.name, unity)
    copy(BINDINGS / "csharp/Wherefore.csproj", folder / "Wherefore.csproj")
    for target in targets:
        place_library(unity / "Runtime/Plugins", target, target.loaded("wherefore_c"), targets)
    order.document(unity)
    add_meta_files(unity)
    order.document(folder)
    yield folder
    yield order.archive(folder, f"wherefore-csharp-{VERSION}", ".zip")
    yield order.archive(unity, f"{unity.name}-{VERSION}", ".tgz", under="package")


def unreal(order: Order) -> Iterator[Path]:
    targets, folder = order.side_by_side(), emptied(DIST / "unreal")
    plugin = folder / "Wherefore"
    library = plugin / "Source/ThirdParty/WhereforeLibrary"
    copy(BINDINGS / "unreal/Wherefore", plugin)
    for headers in ("c", "cpp"):
        copy(BINDINGS / headers / "include", library / "include")
    for target in targets:
        # Each module of a desktop build must share one library. A phone's game is all one module.
        is_phone = target.system in ("ios", "android")
        for name in target.linked("wherefore_c"):
            if (name in ("libwherefore_c.a", "wherefore_c.lib")) == is_phone:
                place_library(library, target, name, targets)
    order.document(plugin)
    yield folder
    yield order.archive(plugin, f"wherefore-unreal-{VERSION}", ".zip", under=plugin.name)


def script_classes(project: Path) -> str:
    classes = []
    for script in sorted(project.rglob("*.gd")):
        for name, base in re.findall(r"(?m)^class_name (\w+)\nextends (\w+)", script.read_text("utf-8")):
            path = "res://" + script.relative_to(project).as_posix()
            names = f'"base": &"{base}", "class": &"{name}", "language": &"GDScript", "path": "{path}"'
            classes.append(f'{{{names}, "icon": "", "is_abstract": false, "is_tool": true}}')
    return f"list=[{', '.join(classes)}]\n"


def godot(order: Order) -> Iterator[Path]:
    targets, folder = order.side_by_side(), emptied(DIST / "godot")
    addon = folder / "addons/wherefore"
    copy(BINDINGS / "godot/project", folder)
    for target in targets:
        copy(
            built(target, target.loaded("wherefore_godot")),
            addon / "bin" / target.loaded(f"wherefore_godot.{target.platform}"),
        )
    for sample in ("tavern", "valley"):
        for file in (WORLDS / sample).glob("*.toml"):
            copy(file, folder / sample / "society" / file.name)
    for picture in (BINDINGS / "godot").glob("*.png"):
        copy(picture, folder / picture.name)
    # Godot finds extensions and classes by these lists, which it otherwise writes only when the editor has been opened.
    write(folder / ".godot/extension_list.cfg", "res://addons/wherefore/wherefore.gdextension\n")
    write(folder / ".godot/global_script_class_cache.cfg", script_classes(folder))
    order.document(addon)
    order.document(folder)
    yield folder
    yield order.archive(addon, f"wherefore-godot-{VERSION}", ".zip", under="addons/wherefore")
    yield order.archive(folder, f"wherefore-godot-samples-{VERSION}", ".zip")


def unpack(packed: Path, folder: Path) -> None:
    """A crate or an npm archive, without its top folder."""
    with tarfile.open(packed) as crate:
        for entry in crate:
            if (file := crate.extractfile(entry)) and not entry.name.endswith("Cargo.toml.orig"):
                path = folder / entry.name.split("/", 1)[1]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.read())


def bevy(order: Order) -> Iterator[Path]:
    """Source, with the crates that it needs beside it. `cargo package` gives manifests that need no workspace."""
    folder, crates = emptied(DIST / "bevy"), ("wherefore", "wherefore-io", "wherefore-console", "wherefore-inspector")
    with tempfile.TemporaryDirectory() as scratch:
        settings = ["--quiet", "--no-verify", "--allow-dirty", "--exclude-lockfile", "--target-dir", scratch]
        run("cargo", "package", *settings, *(f"--package={crate}" for crate in crates), folder=ROOT)
        for crate in crates:
            unpack(Path(scratch, "package", f"{crate}-{VERSION}.crate"), folder / crate)
            manifest = folder / crate / "Cargo.toml"
            ours = r"(?m)^\[(dev-)?dependencies\.(wherefore[a-z-]*)\]$"
            write(manifest, re.sub(ours, r'\g<0>\npath = "../\2"', manifest.read_text("utf-8")))

    plugin = folder / "wherefore-bevy"
    copy(BINDINGS / "bevy/src", plugin / "src")
    own = (BINDINGS / "bevy/Cargo.toml").read_text("utf-8").replace("../../crates/", "../")
    write(plugin / "Cargo.toml", re.sub(r"(?m)^#.*\n|^\[dev-dependencies\]\n(.+\n)*", "", own))
    for place in (plugin, folder):
        for source in (BINDINGS / "bevy/README.md", *(ROOT / name for name in OURS)):
            copy(source, place / source.name)
    yield folder
    yield order.archive(folder, f"wherefore-bevy-{VERSION}", ".tar.gz")


def javascript(order: Order) -> Iterator[Path]:
    folder, source = emptied(DIST / "javascript"), BINDINGS / "javascript"
    copy(built(WEB, "wherefore_c.wasm"), source / "src/wherefore.wasm")
    add_licences(source, ("web",), [WEB])
    if not (source / "node_modules").is_dir():
        run("npm", "ci", folder=source)
    run("npm", "pack", "--silent", "--pack-destination", folder, folder=source)
    order.document(folder)
    yield folder
    ARCHIVES.mkdir(exist_ok=True)
    yield Path(shutil.copy(folder / f"wherefore-{VERSION}.tgz", ARCHIVES))


def web(order: Order) -> Iterator[Path]:
    """A static page, with the npm package as a user's page would have it."""
    *_, packed = javascript(Order("javascript", order.targets, order.is_debug))
    folder = emptied(DIST / "web")
    copy(BINDINGS / "javascript/page", folder)
    unpack(packed, folder / "wherefore")
    samples = BINDINGS / "godot/project"
    for name, files in {
        "valley": [*sorted((WORLDS / "valley").glob("*.toml")), samples / "valley/stranger.toml"],
        "starter": [samples / "addons/wherefore/starter/cast.toml"],
        "tavern": sorted((WORLDS / "tavern").glob("*.toml")),
    }.items():
        write(folder / f"worlds/{name}.json", json.dumps({file.name: file.read_text("utf-8") for file in files}))
    yield folder
    yield order.archive(folder, f"wherefore-web-{VERSION}", ".zip")


def python(order: Order) -> Iterator[Path]:
    for target in order.side_by_side():
        folder = order.folder_for(target)
        yield folder
        yield make_wheel(folder, target, is_debug=order.is_debug)


@dataclass(frozen=True)
class Package:
    parts: tuple[str, ...]
    """What must be built for it."""
    make: Callable[[Order], Iterator[Path]]


PACKAGES = {
    "program": Package(("program",), program),
    "c": Package(("library",), headers_and_libraries),
    "cpp": Package(("library",), headers_and_libraries),
    "csharp": Package(("library",), csharp),
    "unreal": Package(("library",), unreal),
    "godot": Package(("godot",), godot),
    "bevy": Package((), bevy),
    "javascript": Package(("web",), javascript),
    "web": Package(("web",), web),
    "python": Package(("library", "program"), python),
}
