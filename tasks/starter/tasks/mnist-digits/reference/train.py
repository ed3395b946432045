"""A kernel machine on local histograms of the directions of strokes."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import normalize
from sklearn.svm import SVC

PIXELS = [f"p{index}" for index in range(784)]
DIRECTIONS = 8


def features(rows: pd.DataFrame) -> np.ndarray:
    images = rows[PIXELS].to_numpy(np.float32).reshape(-1, 28, 28) / 255
    down, across = np.gradient(images, axis=(1, 2))
    strength, angle = np.hypot(down, across), np.arctan2(down, across)
    pool = np.exp(-((np.arange(28) - np.arange(4, 25, 4)[:, None]) ** 2) / 8).astype(np.float32)
    maps = []
    for index in range(DIRECTIONS):
        agreement = np.maximum(np.cos(angle - 2 * np.pi * index / DIRECTIONS), 0) ** 4
        maps.append(pool @ (strength * agreement) @ pool.T)
    return np.asarray(normalize(np.sqrt(np.stack(maps, axis=1).reshape(len(rows), -1))))


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    model = make_pipeline(PCA(80, svd_solver="covariance_eigh"), SVC(C=10))
    return np.asarray(model.fit(features(train), train["label"]).predict(features(rows)))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["label"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(label=predict(labelled, test)).to_csv("submission.csv", index=False)
