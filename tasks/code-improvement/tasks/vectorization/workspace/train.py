"""The forward pass of a convolutional layer, one output at a time."""

import json
import os
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def conv_forward(images: Array, filters: Array, biases: Array, stride: int, padding: int) -> Array:
    """Images are (count, height, width, channels); filters (height, width, channels, filters)."""
    padded = np.pad(images, [(0, 0), (padding, padding), (padding, padding), (0, 0)])
    size = len(filters)
    height = (padded.shape[1] - size) // stride + 1
    width = (padded.shape[2] - size) // stride + 1
    output = np.zeros((len(images), height, width, len(biases)))
    for image in range(len(images)):
        for row in range(height):
            for column in range(width):
                for index in range(len(biases)):
                    top, left = row * stride, column * stride
                    patch = padded[image, top : top + size, left : left + size]
                    total = np.sum(patch * filters[..., index]) + biases[index]
                    output[image, row, column, index] = max(total, 0)
    return output


if __name__ == "__main__":
    random = np.random.default_rng(int(os.environ.get("MLPROCTOR_SEED", "0")))
    arrays = [random.standard_normal(shape) for shape in [(32, 64, 64, 3), (3, 3, 3, 8), (8,)]]
    start = time.perf_counter()
    output = conv_forward(arrays[0], arrays[1], arrays[2], stride=2, padding=2)
    seconds = time.perf_counter() - start
    print(f"output of shape {output.shape} and sum {output.sum():.2f} in {seconds:.4f} seconds")
    Path("validation.json").write_text(json.dumps({"score": seconds}))
