"""Runs one candidate, and hands over the files that it left. It knows nothing of their checks."""

# An imported repository may need a Python as old as 3.8.
from __future__ import annotations

import base64
import json
import os
import subprocess
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path

from try_solution import SAMPLE, run

KEPT_BYTES = 4000


def drain(pipe: int, tail: deque[int]) -> None:
    while chunk := os.read(pipe, 65536):
        tail.extend(chunk[-KEPT_BYTES:])


def answer(request: bytes) -> bytes:
    max_bytes = int(request)
    reading, writing = os.pipe()
    tail: deque[int] = deque(maxlen=KEPT_BYTES)
    reader = threading.Thread(target=drain, args=(reading, tail), daemon=True)
    reader.start()
    with os.fdopen(writing, "wb") as errors:
        code = run(errors, subprocess.DEVNULL)
    # What the candidate left running may hold the pipe open.
    reader.join(0.5)
    files = {
        path.name: base64.b64encode(path.read_bytes()).decode()
        for path in map(Path, SAMPLE["outputs"])
        if path.is_file() and os.access(path, os.R_OK) and path.stat().st_size <= max_bytes
    }
    said = bytes(tail.copy()).decode(errors="replace")
    return json.dumps({"exitCode": code, "errors": said, "files": files}).encode()


def start() -> Callable[[bytes], bytes]:
    return answer
