# Everything in .ci/run that needs no corpus of real files, and the tests on Windows and macOS themselves.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - if: runner.os == 'Linux'
        run: bash .ci/run lint tests window
      - if: runner.os != 'Linux'
        run: cargo clippy --locked --all-targets -- -D warnings && cargo test --locked
