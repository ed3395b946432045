"""A linear support-vector machine on each node's features and the mean of its neighbours'."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.model_selection import train_test_split
from sklearn.svm import LinearSVC

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())
FEATURES = [f"x{index}" for index in range(12)]


def read_links(count: int) -> sparse.csr_array:
    edges = pd.read_csv("data/edges.csv")
    ends = (edges["source"], edges["target"])
    one_way = sparse.csr_array((np.ones(len(edges)), ends), shape=(count, count))
    return one_way + one_way.T


def describe(nodes: pd.DataFrame) -> np.ndarray:
    """One row for each node of the network, at the index of its id."""
    links = read_links(len(nodes))
    degrees = np.maximum(links.sum(axis=1), 1)[:, None]
    layers = [nodes.sort_values("id")[FEATURES].to_numpy()]
    for _ in range(KNOBS["hops"]):
        layers.append(links @ layers[-1] / degrees)
    return np.hstack(layers)


def fit(nodes: pd.DataFrame) -> LinearSVC:
    model = LinearSVC(C=KNOBS["c"], random_state=SEED)
    return model.fit(inputs[nodes["id"]], nodes["community"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")
inputs = describe(pd.concat([labelled, test]))

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(inputs[held_out["id"]], held_out["community"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["community"] = fit(labelled).predict(inputs[test["id"]])
test[["id", "community"]].to_csv("submission.csv", index=False)
