# A version tag builds each system's archive and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built in Debian 12, so that the program asks for no newer C library than that has.
          - { os: ubuntu-24.04, name: linux-x86_64, container: "rust:1.95-bookworm" }
          - { os: windows-latest, name: windows-x86_64, rustflags: -C target-feature=+crt-static }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
      - run: cargo build --locked --release
      - run: python3 assets/packaging/bundle.py ${{ matrix.name }} target/release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: tilescope-${{ matrix.name }}.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum tilescope-* >SHA256SUMS
      # The notes are the changelog's newest section.
      - run: awk '/^## /{ n++; next } n == 1' CHANGELOG.md >notes.md
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --notes-file notes.md tilescope-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
