"""A kernel machine, on images that are moved so that their ink is in the middle."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import ndimage
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import SVC

PIXELS = [f"p{index}" for index in range(144)]


def centred(square: np.ndarray) -> np.ndarray:
    # Faint pixels are mostly noise, and would pull the centre towards the middle.
    ink = np.maximum(square - 2, 0)
    centre = np.array([ink.sum(axis=1), ink.sum(axis=0)]) @ np.arange(12) / ink.sum()
    return np.ravel(ndimage.shift(square, 5.5 - centre, order=1, mode="grid-constant"))


def pixels(images: pd.DataFrame) -> np.ndarray:
    squares = images[PIXELS].to_numpy(dtype=float).reshape(-1, 12, 12)
    return np.array([centred(square) for square in squares])


def fit(images: pd.DataFrame) -> Pipeline:
    model = make_pipeline(PCA(40, svd_solver="covariance_eigh"), SVC(C=3))
    return model.fit(pixels(images), images["label"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(pixels(held_out), held_out["label"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

labels = fit(labelled).predict(pixels(test))
test[["id"]].assign(label=labels).to_csv("submission.csv", index=False)
