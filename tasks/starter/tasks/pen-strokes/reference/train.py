"""A kernel machine on the pen's positions and on the directions in which it moves."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

POINTS = [f"{axis}{index}" for index in range(8) for axis in "xy"]


def features(rows: pd.DataFrame) -> np.ndarray:
    path = rows[POINTS].to_numpy(float).reshape(-1, 8, 2) / 100
    moves = np.diff(path, axis=1)
    directions = moves / (np.linalg.norm(moves, axis=2, keepdims=True) + 1e-6)
    return np.concatenate([path, 0.4 * directions], axis=1).reshape(len(rows), -1)


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    return np.asarray(SVC(C=10).fit(features(train), train["digit"]).predict(features(rows)))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["digit"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(digit=predict(labelled, test)).to_csv("submission.csv", index=False)
