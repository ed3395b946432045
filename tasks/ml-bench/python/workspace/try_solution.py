"""Runs your solution as the grader will, and shows what it prints. It checks no values."""

# An imported repository may need a Python as old as 3.8.
from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import IO

SAMPLE = json.loads(Path("data/sample.json").read_text())
REPOSITORY = Path("data/repository")


def working_folder(scratch: Path) -> Path:
    """The workspace, or else the sample's folder in a writable copy of its repository."""
    if not REPOSITORY.is_dir():
        return Path.cwd()
    copy = scratch / "repository"
    shutil.copytree(REPOSITORY, copy, copy_function=shutil.copyfile)
    for path in [copy, *copy.rglob("*")]:
        path.chmod(0o755)
    folder: Path = copy / SAMPLE["folder"]
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAMPLE["solution"], folder / SAMPLE["solution"])
    return folder


def run(errors: IO[bytes] | None = None, output: int | None = None) -> int | None:
    """Returns the solution's exit code, or None if its time ran out."""
    for name in SAMPLE["outputs"]:
        Path(name).unlink(missing_ok=True)
    program = "python" if SAMPLE["language"] == "python" else shutil.which("bash") or "sh"
    scratch = Path(tempfile.mkdtemp())
    try:
        return subprocess.run(
            [program, SAMPLE["solution"]],
            cwd=working_folder(scratch),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            timeout=SAMPLE["seconds"],
        ).returncode
    except subprocess.TimeoutExpired:
        return None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def main() -> None:
    if not Path(SAMPLE["solution"]).is_file():
        sys.exit(f"There is no {SAMPLE['solution']} yet. Write it first.")
    code = run()
    if code is None:
        sys.exit(f"It was still running after {SAMPLE['seconds']} seconds.")
    if code != 0:
        sys.exit(f"It ended with exit code {code}.")
    for name in SAMPLE["outputs"]:
        if not Path(name).is_file():
            sys.exit(f"It did not write {name}.")
    print("It ran to its end.")


if __name__ == "__main__":
    main()
