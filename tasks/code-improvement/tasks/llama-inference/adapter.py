"""Calls the submitted generator on the prompts in a request."""

import json
from collections.abc import Callable

import inference


def start() -> Callable[[bytes], bytes]:
    generate = inference.load()

    def answer(request: bytes) -> bytes:
        asked = json.loads(request)
        continuations = generate(asked["prompts"], asked["new_tokens"])
        return json.dumps([[int(token) for token in row] for row in continuations]).encode()

    return answer
