"""sample.py SHARED ARGUMENT...: runs the corpus's checker on the Windows program, over a sample of each folder."""

import json
import math
import subprocess
import sys
from pathlib import Path

CASES_PER_FILE = 10


def left_out(cases: Path) -> list[str]:
    """All but a few cases, spread evenly over the file."""
    names = [case["name"] for case in json.loads(cases.read_text(encoding="utf-8"))]
    stride = math.ceil(len(names) / CASES_PER_FILE)
    return [f"{cases.parent.name}/{name}" for index, name in enumerate(names) if index % stride]


def main() -> int:
    shared, arguments = Path(sys.argv[1]), sys.argv[2:]
    files = [path for name in ("cases.json", "next.json") for path in shared.glob(f"corpus/*/{name}")]
    skips = [f"--skip={case}" for path in files for case in left_out(path)]
    program = Path(__file__).resolve().with_name("tilescope")
    return subprocess.call([sys.executable, shared / "tools/conformance", "--bin", program, *skips, *arguments])


if __name__ == "__main__":
    sys.exit(main())
