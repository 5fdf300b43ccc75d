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
          # The oldest runner, so that the binary asks for an old C library.
          - { os: ubuntu-22.04, name: linux-x86_64, binary: tilescope }
          - { os: windows-latest, name: windows-x86_64, binary: tilescope.exe, rustflags: -C target-feature=+crt-static }
          - { os: macos-latest, name: macos-arm64, binary: tilescope }
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
      BUNDLE: tilescope-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
      - run: cargo build --locked --release
      - run: bash assets/packaging/bundle "target/release/${{ matrix.binary }}" "$BUNDLE"
      - if: runner.os == 'Windows'
        run: 7z a "$BUNDLE.zip" "$BUNDLE"
      - if: runner.os != 'Windows'
        run: tar -czf "$BUNDLE.tar.gz" "$BUNDLE"
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum tilescope-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes tilescope-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
