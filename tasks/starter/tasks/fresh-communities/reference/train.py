"""Logistic regression that also sees the known or likely communities one and two links away."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer

FEATURES = [f"x{index}" for index in range(12)]


def read_links(count: int) -> sparse.csr_array:
    edges = pd.read_csv("data/edges.csv")
    ends = (edges["source"], edges["target"])
    one_way = sparse.csr_array((np.ones(len(edges)), ends), shape=(count, count))
    return one_way + one_way.T


def describe(known: pd.DataFrame) -> np.ndarray:
    """One row for each node of the network, in which its own label has no part."""
    guess = LogisticRegression().fit(features[known["id"]], known["community"])
    beliefs = guess.predict_proba(features)
    beliefs[known["id"]] = np.eye(5)[known["community"]]
    beliefs -= beliefs.mean(axis=0)
    near = links @ beliefs
    # Each link leads back to the node itself.
    far = links @ near - links.sum(axis=1)[:, None] * beliefs
    return np.hstack([features, near, far])


def fit(nodes: pd.DataFrame) -> Pipeline:
    inputs = describe(nodes)
    look_up = FunctionTransformer(lambda ids: inputs[ids])
    model = make_pipeline(look_up, LogisticRegression(max_iter=500))
    return model.fit(nodes["id"], nodes["community"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")
features = pd.concat([labelled, test]).sort_values("id")[FEATURES].to_numpy()
links = read_links(len(features))

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(held_out["id"], held_out["community"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["community"] = fit(labelled).predict(test["id"])
test[["id", "community"]].to_csv("submission.csv", index=False)
