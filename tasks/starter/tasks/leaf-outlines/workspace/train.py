"""Logistic regression on the spectrum of an outline, which does not depend on where it starts."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

KNOBS = json.loads(Path("knobs.json").read_text())


def features(rows: pd.DataFrame) -> np.ndarray:
    outlines = np.array([series.split() for series in rows["series"]], dtype=float)
    return np.abs(np.fft.rfft(outlines))[:, 1 : KNOBS["frequencies"] + 1]


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    model = make_pipeline(
        StandardScaler(), LogisticRegression(C=KNOBS["inverse_penalty"], max_iter=1000)
    )
    return np.asarray(model.fit(features(train), train["species"]).predict(features(rows)))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["species"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(species=predict(labelled, test)).to_csv("submission.csv", index=False)
