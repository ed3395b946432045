"""Runs the submitted network on the graph in a request."""

import math
from collections.abc import Callable

import torch
from model import Model
from safetensors.torch import load_file

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def start() -> Callable[[bytes], bytes]:
    torch.manual_seed(0)
    network = Model()
    try:
        network.load_state_dict(load_file("model.safetensors"))
    except RuntimeError as error:
        raise SystemExit(" ".join(str(error).split())) from None
    network.to(DEVICE).eval()
    torch.set_grad_enabled(False)

    def answer(request: bytes) -> bytes:
        weights = torch.frombuffer(bytearray(request), dtype=torch.float32)
        nodes = math.isqrt(len(weights))
        pointers = network.predict(weights.view(1, nodes, nodes).to(DEVICE))
        if pointers.shape != (1, nodes, nodes):
            raise SystemExit(f"predict returned the shape {tuple(pointers.shape)}")
        return bytes(pointers.to("cpu", torch.int32).numpy().tobytes())

    return answer
