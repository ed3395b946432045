"""Nearest neighbours among the principal components of the pixels."""

import json
from pathlib import Path

import pandas as pd
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline

KNOBS = json.loads(Path("knobs.json").read_text())
PIXELS = [f"p{index}" for index in range(144)]


def fit(images: pd.DataFrame) -> Pipeline:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    model = make_pipeline(
        PCA(KNOBS["components"], svd_solver="covariance_eigh"),
        KNeighborsClassifier(KNOBS["neighbours"], weights="distance", algorithm="brute"),
    )
    return model.fit(images[PIXELS], images["label"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(held_out[PIXELS], held_out["label"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

labels = fit(labelled).predict(test[PIXELS])
test[["id"]].assign(label=labels).to_csv("submission.csv", index=False)
