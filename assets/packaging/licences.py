"""Writes assets/licences.txt, the licences of the fonts, icons and crates inside the program.

Run it after a change of dependencies. With --check it only tells whether the file is up to date.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent.parent
OUTPUT = ROOT / "assets/licences.txt"
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu", "aarch64-apple-darwin"]
# The program splits the file at these lines.
RULE = "=" * 80
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# The licence files among egui's fonts, and the fonts that they cover. sctk-adwaita has Cantarell, but not its licence.
FONTS = {"UFL": "Ubuntu Light", "OFL": "Noto Emoji, Cantarell", "emoji-icon-font-mit-license": "emoji-icon-font"}

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--quiet"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read(path: Path) -> str:
    lines = path.read_text(encoding="utf-8", errors="replace").expandtabs().splitlines()
    return "\n".join(line.rstrip() for line in lines).strip("\n")


APACHE = read(ROOT / "LICENSE-APACHE")
MIT = "Permission is hereby granted" + read(ROOT / "LICENSE-MIT").partition("Permission is hereby granted")[2]


def crates() -> list[Crate]:
    """Those that are linked into the program on any system that it is released for."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    known = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    found = [crate for crate in known if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]
    return sorted(found, key=lambda crate: (crate["name"], crate["version"]))


def licences_of(crate: Crate) -> Iterator[tuple[str, str]]:
    """Each licence's name and text. Where a crate offers a choice, we take Apache 2.0, whose text all share."""
    terms, folder = crate["license"] or "", Path(crate["manifest_path"]).parent
    files = sorted(path for path in folder.iterdir() if path.is_file() and LICENCE_FILE.search(path.name))
    choices = re.split(r" OR |\s*/\s*", terms) if " AND " not in terms else []
    if "Apache-2.0" in choices:
        yield "Apache-2.0", APACHE
        yield from (("Notice", read(path)) for path in files if path.name.upper().startswith("NOTICE"))
    elif files:
        yield from (("Apache-2.0", APACHE) if "APACHE" in path.name.upper() else (terms, read(path)) for path in files)
    elif "MIT" in choices:
        authors = [author.partition(" <")[0] for author in crate["authors"]]
        yield "MIT", f"Copyright (c) {', '.join(authors) or 'the authors of ' + crate['name']}\n\n{MIT}"
    elif crate["name"] == "epaint_default_fonts":
        yield "Apache-2.0", APACHE
    elif terms == "BSL-1.0":
        yield terms, "The Boost Software License 1.0 asks for no notice in a compiled program."
    else:
        sys.exit(f"{crate['name']} has no text for its licence, {terms}")


def sections() -> Iterator[tuple[str, list[str], str]]:
    """A title, what it covers, and the text."""
    for path in sorted(ROOT.glob("assets/fonts/LICENSE-*.txt")):
        yield "Font", [path.stem.removeprefix("LICENSE-")], read(path)
    # Texts that differ only in their line breaks are one.
    covered: dict[str, list[str]] = defaultdict(list)
    first: dict[str, tuple[str, str]] = {}
    for crate in crates():
        for path in sorted(Path(crate["manifest_path"]).parent.glob("fonts/*.txt")):
            yield "Font", [FONTS.get(path.stem, path.stem)], read(path)
        if crate["name"] == "icondata_mdi":
            yield "Icons", ["Material Design Icons, by Pictogrammers"], APACHE
        for title, text in licences_of(crate):
            words = " ".join(text.split())
            first.setdefault(words, (title, text))
            covered[words].append(crate["name"])
    covered[" ".join(APACHE.split())].insert(0, "Rust's standard library")
    texts: dict[tuple[str, ...], list[tuple[str, str]]] = defaultdict(list)
    for words, names in covered.items():
        texts[tuple(dict.fromkeys(names))].append(first[words])
    for group in sorted(texts, key=len, reverse=True):
        yield texts[group][0][0], list(group), "\n\n".join(text for _, text in texts[group])


def main() -> None:
    parts = ["Tilescope is free software, under the MIT licence or the Apache licence 2.0, as you choose.\n"
             "It contains the fonts, icons and crates below, with thanks to their makers.\n"
             "The source of each crate is published under its name in Rust's package registry."]
    parts += [f"{title}: {', '.join(names)}\n\n{text}" for title, names, text in sections()]
    text = f"\n\n{RULE}\n".join(parts) + "\n"
    if sys.argv[1:] != ["--check"]:
        OUTPUT.write_bytes(text.encode())
    elif OUTPUT.read_text(encoding="utf-8") != text:
        sys.exit("assets/licences.txt is out of date: run python3 assets/packaging/licences.py")


if __name__ == "__main__":
    main()
