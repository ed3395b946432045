"""Logistic regression on degrees and on counts of short walks."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split

KNOBS = json.loads(Path("knobs.json").read_text())


def adjacency(size: int) -> np.ndarray:
    edges = pd.read_csv("data/edges.csv")
    matrix = np.zeros((size, size))
    matrix[edges["a"], edges["b"]] = 1
    return matrix + matrix.T


GRAPH = adjacency(385)
WALKS = [np.linalg.matrix_power(GRAPH, length) for length in range(2, KNOBS["longest_walk"] + 1)]


def features(rows: pd.DataFrame) -> np.ndarray:
    a, b = rows["a"], rows["b"]
    degrees = GRAPH.sum(axis=1)
    counts = [degrees[a] * degrees[b], *(walks[a, b] for walks in WALKS)]
    return np.asarray(np.log1p(np.column_stack(counts)))


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    model = LogisticRegression(C=KNOBS["inverse_penalty"], max_iter=1000)
    return np.asarray(model.fit(features(train), train["linked"]).predict(features(rows)))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["linked"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(linked=predict(labelled, test)).to_csv("submission.csv", index=False)
