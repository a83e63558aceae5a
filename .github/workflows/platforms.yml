# Builds and tests on each real system, and for a tag such as v1.2.0, attaches the archives to a draft release.
name: Platforms

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"
  PYTHONUTF8: "1"

jobs:
  # What every other system must print, and the save that it must open.
  town:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo run --locked --manifest-path bindings/Cargo.toml --package wherefore-checks --bin native-town town
      - uses: actions/upload-artifact@v4
        with: { name: town, path: town }

  desktop:
    needs: town
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, since a library needs the C library that it was built with, or a later one.
        include:
          - { system: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { system: windows-2022, target: x86_64-pc-windows-msvc }
          - { system: macos-15, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.12" }
      - uses: actions/setup-dotnet@v4
        with: { dotnet-version: "8.0.x" }
      - uses: actions/download-artifact@v4
        with: { name: town, path: town }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --workspace --locked
      - run: bindings/package program cpp csharp godot python
      - run: bindings/checks/on-this-system town
      - uses: actions/upload-artifact@v4
        with: { name: "built-${{ matrix.target }}", path: dist/built }

  # These are built, and not run.
  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: macos-15, target: aarch64-apple-ios, names: cpp }
          - { system: ubuntu-22.04, target: aarch64-linux-android, names: cpp godot }
          - { system: ubuntu-22.04, target: x86_64-pc-windows-gnu, names: cpp }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - if: endsWith(matrix.target, 'windows-gnu')
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64-win32
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: bindings/package --build-only --target ${{ matrix.target }} ${{ matrix.names }}
      - uses: actions/upload-artifact@v4
        with: { name: "built-${{ matrix.target }}", path: dist/built }

  archives:
    needs: [desktop, others]
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: "22" }
      - uses: actions/download-artifact@v4
        with: { pattern: "built-*", path: dist/built, merge-multiple: true }
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target wasm32-unknown-unknown --component rust-src
      - run: bindings/package javascript web bevy
      - run: bindings/package --no-build --target x86_64-pc-windows-gnu cpp
      - run: >-
          bindings/package --no-build program cpp csharp unreal godot python
          --target x86_64-unknown-linux-gnu --target aarch64-unknown-linux-gnu --target x86_64-pc-windows-msvc
          --target aarch64-apple-darwin --target x86_64-apple-darwin
          --target aarch64-apple-ios --target aarch64-linux-android
      - uses: actions/upload-artifact@v4
        with: { name: archives, path: dist/archives }

  release:
    if: github.ref_type == 'tag'
    needs: archives
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { name: archives, path: archives }
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
