"""Calls the submitted convolution on the arrays in a request."""

from collections.abc import Callable

import numpy as np
import train


def answer(request: bytes) -> bytes:
    images, filters, biases = np.split(np.frombuffer(request).copy(), [-8 - 216, -8])
    output = train.conv_forward(
        images.reshape(32, 64, 64, 3), filters.reshape(3, 3, 3, 8), biases, 2, 2
    )
    if np.shape(output) != (32, 33, 33, 8):
        raise SystemExit(f"conv_forward returned the shape {np.shape(output)}, not (32, 33, 33, 8)")
    return np.asarray(output, np.float64).tobytes()


def start() -> Callable[[bytes], bytes]:
    return answer
