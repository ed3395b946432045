"""Reading scenes and writing masks."""

from pathlib import Path

import numpy as np
import torch

LABELLED_FRAME = 4


def scenes(part: str) -> list[Path]:
    return sorted(Path("data", part).iterdir(), key=lambda scene: int(scene.name))


def false_colour(scene: Path) -> torch.Tensor:
    """The image that the labellers saw, in the shape (3, 256, 256), from 0 to 1."""
    b11, b14, b15 = (np.load(scene / f"band_{it}.npy")[..., LABELLED_FRAME] for it in (11, 14, 15))
    colours = np.stack([(b15 - b14 + 4) / 6, (b14 - b11 + 4) / 9, (b14 - 243) / 60])
    return torch.from_numpy(np.nan_to_num(colours).clip(0, 1)).float()


def true_mask(scene: Path) -> torch.Tensor:
    """In the shape (1, 256, 256)."""
    return torch.from_numpy(np.load(scene / "human_pixel_masks.npy")).permute(2, 0, 1).float()


def dice(predicted: torch.Tensor, truth: torch.Tensor) -> float:
    return float(2 * (predicted & truth).sum() / max(1, predicted.sum() + truth.sum()))


def run_lengths(mask: torch.Tensor) -> str:
    """For a mask in the shape (256, 256)."""
    pixels = np.concatenate([[0], mask.numpy().T.flatten(), [0]])
    runs = np.flatnonzero(np.diff(pixels)) + 1
    runs[1::2] -= runs[::2]
    return " ".join(map(str, runs)) or "-"


def write_submission(test: list[Path], masks: torch.Tensor) -> None:
    rows = [
        f"{scene.name},{run_lengths(mask[0])}\n" for scene, mask in zip(test, masks, strict=True)
    ]
    Path("submission.csv").write_text("record_id,encoded_pixels\n" + "".join(rows))
