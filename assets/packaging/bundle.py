"""Packs a release archive, laid out as docs/install.md describes, and checks that its program draws every demo."""

import argparse
import plistlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent.parent
COMPLETIONS = {"bash": "tilescope.bash", "zsh": "_tilescope", "fish": "tilescope.fish", "powershell": "tilescope.ps1"}


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def place_windows(programs: Path, folder: Path) -> Path:
    shutil.copy(programs / "tilescope-window.exe", folder / "Start Tilescope.exe")
    return Path(shutil.copy(programs / "tilescope.exe", folder))


def place_linux(programs: Path, folder: Path) -> Path:
    for name in ("tilescope.desktop", "tilescope.png"):
        shutil.copy(PACKAGING / name, folder)
    return Path(shutil.copy(programs / "tilescope", folder))


def place_macos(programs: Path, folder: Path) -> Path:
    contents = folder / "Tilescope.app/Contents"
    for name in ("MacOS", "Resources"):
        (contents / name).mkdir(parents=True)
    program = Path(shutil.copy(programs / "tilescope", contents / "MacOS"))
    # An icon file is a list of tagged parts, and "ic08" is a PNG of 256 pixels.
    icon = (PACKAGING / "tilescope.png").read_bytes()
    for tag in (b"ic08", b"icns"):
        icon = tag + (len(icon) + 8).to_bytes(4, "big") + icon
    (contents / "Resources/tilescope.icns").write_bytes(icon)
    version = output(program, "--version").split()[-1]
    description = {
        "CFBundleName": "Tilescope",
        "CFBundleIdentifier": "tilescope",
        "CFBundleExecutable": "tilescope",
        "CFBundleIconFile": "tilescope",
        "CFBundlePackageType": "APPL",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "LSMinimumSystemVersion": "11.0",
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(description))
    if sys.platform == "darwin":
        # With no signature at all, even this anonymous one, macOS calls a downloaded app damaged.
        output("codesign", "--force", "--sign", "-", contents.parent)
    return program


SYSTEMS = {"windows": (place_windows, "zip"), "linux": (place_linux, "gztar"), "macos": (place_macos, "gztar")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the system and processor, such as windows-x86_64, linux-x86_64 or macos-arm64")
    parser.add_argument("programs", type=Path, help="the folder that cargo built into, such as target/release")
    parser.add_argument("--runner", action="append", default=[], help="what runs the program here, such as wine")
    parser.add_argument("--into", type=Path, default=Path(), help="the folder for the archive")
    args = parser.parse_args()
    if (system := args.name.partition("-")[0]) not in SYSTEMS:
        parser.error(f"the name must start with one of: {', '.join(SYSTEMS)}")
    place, packing = SYSTEMS[system]

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, f"tilescope-{args.name}")
        shutil.copytree(ROOT / "docs", folder / "docs")
        for path in [*ROOT.glob("*.md"), *ROOT.glob("LICENSE-*"), ROOT / "assets/licences.txt"]:
            shutil.copy(path, folder)
        # The manual tells modders to start from these.
        for name in ("assets/civ1/terrain.toml", "assets/civ4/rules.toml"):
            (folder / name).parent.mkdir(parents=True)
            shutil.copy(ROOT / name, folder / name)
        tilescope = [*args.runner, place(args.programs, folder)]
        (folder / "completions").mkdir()
        for shell, name in COMPLETIONS.items():
            (folder / "completions" / name).write_bytes(output(*tilescope, "completions", shell).encode())

        demos = sorted(set(re.findall(r"demo:[a-z0-9-]+", output(*tilescope, "--help"))))
        if not demos:
            sys.exit("the program names no demo")
        for demo in demos:
            output(*tilescope, "render", demo, "-o", Path(scratch, "demo.png"))
        print(shutil.make_archive(str(args.into.resolve() / folder.name), packing, scratch, folder.name))


if __name__ == "__main__":
    main()
