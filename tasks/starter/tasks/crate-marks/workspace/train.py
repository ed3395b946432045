"""Nearest neighbours among the training images and their left-right mirror images."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline

KNOBS = json.loads(Path("knobs.json").read_text())
PIXELS = [f"p{index}" for index in range(100)]


def pixels(images: pd.DataFrame) -> np.ndarray:
    return np.asarray(images[PIXELS] / 9)


def augmented(images: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    squares = pixels(images).reshape(-1, 10, 10)
    copies = [squares, np.fliplr(squares)]
    return np.concatenate(copies).reshape(-1, 100), np.tile(images["label"], len(copies))


def fit(images: pd.DataFrame) -> Pipeline:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    model = make_pipeline(
        PCA(KNOBS["components"], svd_solver="covariance_eigh"),
        KNeighborsClassifier(KNOBS["neighbours"], weights="distance", algorithm="brute"),
    )
    return model.fit(*augmented(images))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(pixels(held_out), held_out["label"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

labels = fit(labelled).predict(pixels(test))
test[["id"]].assign(label=labels).to_csv("submission.csv", index=False)
