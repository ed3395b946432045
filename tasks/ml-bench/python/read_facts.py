"""Opens a candidate's files with their library, and says what they hold.

It runs the pack's own code, which the grader sends. The grader compares the facts outside.
"""

import json
from collections.abc import Callable
from typing import Any

import numpy as np


def same(found: object, due: object) -> bool:
    """Whether two tables hold the same numbers, to the precision of single floats."""
    left, right = (np.squeeze(np.asarray(it, dtype=float)) for it in (found, due))
    return left.shape == right.shape and bool(np.allclose(left, right, rtol=1e-4, atol=1e-5))


def plain(value: object) -> object:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else repr(value)


def start() -> Callable[[bytes], bytes]:
    names: dict[str, Any] = {"json": json, "np": np, "same": same}

    def answer(request: bytes) -> bytes:
        asked = json.loads(request)
        try:
            exec(asked["code"], names)
            facts = [eval(expression, names) for expression in asked["expressions"]]
            return json.dumps({"facts": facts}, default=plain, allow_nan=False).encode()
        except Exception as error:
            return json.dumps({"error": f"{type(error).__name__}: {error}"[:300]}).encode()

    return answer
