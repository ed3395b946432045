"""Ridge classification on how often random filters of many widths respond along the outline."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import RidgeClassifierCV
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))


def features(rows: pd.DataFrame) -> np.ndarray:
    outlines = np.array([series.split() for series in rows["series"]], dtype=float)
    filters = np.random.default_rng(SEED).normal(size=(9, 60))
    filters -= filters.mean(axis=0)
    found = []
    for step in (1, 2, 3, 5, 8, 13, 21):
        windows = np.stack([np.roll(outlines, step * at, axis=1) for at in range(9)], axis=2)
        response = (windows @ filters).astype(np.float32)
        found += [(response > 0).mean(axis=1), np.log(np.abs(response).mean(axis=1))]
        found.append((response > response.std(axis=1, keepdims=True)).mean(axis=1))
    return np.hstack(found)


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    model = make_pipeline(StandardScaler(), RidgeClassifierCV(alphas=np.logspace(0, 3, 7)))
    return np.asarray(model.fit(features(train), train["species"]).predict(features(rows)))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["species"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(species=predict(labelled, test)).to_csv("submission.csv", index=False)
