"""Gives each of the grader's inputs to the function that `tool.txt` names."""

import importlib
import json
from collections.abc import Callable
from pathlib import Path


def start() -> Callable[[bytes], bytes]:
    module, name = Path("tool.txt").read_text().split()
    tool = getattr(importlib.import_module(module), name)

    def answer(request: bytes) -> bytes:
        try:
            return json.dumps({"output": tool(request.decode())}).encode()
        except Exception as error:
            return json.dumps({"fault": type(error).__name__}).encode()

    return answer
