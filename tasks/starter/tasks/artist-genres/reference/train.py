"""Spreads the known genres along the edges, by random walks that now and then start again."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split


def adjacency(size: int) -> np.ndarray:
    edges = pd.read_csv("data/edges.csv")
    matrix = np.zeros((size, size))
    matrix[edges["a"], edges["b"]] = 1
    return matrix + matrix.T


GRAPH = adjacency(1239) + np.eye(1239)
SCALE = GRAPH.sum(axis=1) ** -0.5
REACH = np.linalg.inv(np.eye(1239) - 0.9 * SCALE[:, None] * GRAPH * SCALE)


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    genres = pd.get_dummies(train["genre"], dtype=float)
    votes = REACH[rows["node"]][:, train["node"]] @ genres.to_numpy()
    return np.asarray(genres.columns[votes.argmax(axis=1)])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["genre"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(genre=predict(labelled, test)).to_csv("submission.csv", index=False)
