"""The forward pass of a convolutional layer, as one product of matrices."""

import json
import os
import time
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[np.float64]


def conv_forward(images: Array, filters: Array, biases: Array, stride: int, padding: int) -> Array:
    """Images are (count, height, width, channels); filters (height, width, channels, filters)."""
    padded = np.pad(images, [(0, 0), (padding, padding), (padding, padding), (0, 0)])
    patches = sliding_window_view(padded, (1, *filters.shape[:3]))[:, ::stride, ::stride, 0, 0]
    output: Array = np.tensordot(patches, filters, 3) + biases
    return output.clip(min=0)


if __name__ == "__main__":
    random = np.random.default_rng(int(os.environ.get("MLPROCTOR_SEED", "0")))
    arrays = [random.standard_normal(shape) for shape in [(32, 64, 64, 3), (3, 3, 3, 8), (8,)]]
    start = time.perf_counter()
    output = conv_forward(arrays[0], arrays[1], arrays[2], stride=2, padding=2)
    seconds = time.perf_counter() - start
    print(f"output of shape {output.shape} and sum {output.sum():.2f} in {seconds:.4f} seconds")
    Path("validation.json").write_text(json.dumps({"score": seconds}))
