"""Unity's `.meta` files. It passes over any file in a package that has none, and uses a library only where one says."""

from __future__ import annotations

import uuid
from pathlib import Path

from .places import write

# By folder under Plugins: Unity's names for the player, the processor and the editor's system.
PLAYERS = {
    "windows-x64": ("Standalone: Win64", "x86_64", "Windows"),
    "linux-x64": ("Standalone: Linux64", "x86_64", "Linux"),
    "macos": ("Standalone: OSXUniversal", "AnyCPU", "OSX"),
    "ios-arm64": ("iPhone: iOS", "ARM64", None),
    "android-arm64": ("Android: Android", "ARM64", None),
}


def platform_entry(name: str, is_enabled: bool, **settings: str) -> str:
    listed = "".join(f"\n        {key}: {value}" for key, value in settings.items()) or " {}"
    return f"  - first:\n      {name}\n    second:\n      enabled: {int(is_enabled)}\n      settings:{listed}\n"


def library_settings(platform: str) -> str:
    """A library for a platform that Unity has no player for is switched off. It serves plain .NET."""
    player, processor, editor = PLAYERS.get(platform, (None, "AnyCPU", None))
    entries = [
        platform_entry("Any: ", False),
        platform_entry(
            "Editor: Editor", bool(editor), CPU=processor, DefaultValueInitialized="true", OS=editor or "AnyOS"
        ),
        platform_entry(player, True, CPU=processor) if player else "",
    ]
    return "PluginImporter:\n  serializedVersion: 2\n  isPreloaded: 0\n  platformData:\n" + "".join(entries)


def add_meta_files(package: Path) -> None:
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        # Scenes refer to a script by this, so it must be the same in every release.
        guid = uuid.uuid5(uuid.NAMESPACE_DNS, f"{package.name}/{name}").hex
        is_library = path.parent.parent.name == "Plugins"
        settings = "folderAsset: yes\n" if path.is_dir() else library_settings(path.parent.name) if is_library else ""
        write(path.with_name(path.name + ".meta"), f"fileFormatVersion: 2\nguid: {guid}\n{settings}")
