"""Nearest neighbours in a spectral embedding of the graph."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize

KNOBS = json.loads(Path("knobs.json").read_text())


def adjacency(size: int) -> np.ndarray:
    edges = pd.read_csv("data/edges.csv")
    matrix = np.zeros((size, size))
    matrix[edges["a"], edges["b"]] = 1
    return matrix + matrix.T


GRAPH = adjacency(1239) + np.eye(1239)
SCALE = GRAPH.sum(axis=1) ** -0.5
VECTORS = np.linalg.eigh(SCALE[:, None] * GRAPH * SCALE).eigenvectors
EMBEDDING = normalize(VECTORS[:, -KNOBS["dimensions"] :])


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    model = KNeighborsClassifier(KNOBS["neighbours"]).fit(EMBEDDING[train["node"]], train["genre"])
    return np.asarray(model.predict(EMBEDDING[rows["node"]]))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["genre"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(genre=predict(labelled, test)).to_csv("submission.csv", index=False)
