"""A kernel machine on degrees and random walks, in a graph with the labelled links put back."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def adjacency(size: int) -> np.ndarray:
    edges = pd.read_csv("data/edges.csv")
    matrix = np.zeros((size, size))
    matrix[edges["a"], edges["b"]] = 1
    return matrix + matrix.T


def features(graph: np.ndarray, rows: pd.DataFrame) -> np.ndarray:
    degrees = graph.sum(axis=1)
    step = graph / np.maximum(degrees, 1)
    two = step @ graph
    reach = np.linalg.inv(np.eye(len(graph)) - 0.85 * step)
    a, b = rows["a"], rows["b"]
    walks = [(graph @ graph)[a, b], two[a, b], (step @ two)[a, b], reach[a, b] + reach[b, a]]
    ends = np.sort([degrees[a], degrees[b]], axis=0)
    return np.asarray(np.log(np.column_stack([*walks, *(ends + 1)]) + 1e-4))


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    # The labelled edges belong in the graph too, but no pair may see its own edge.
    def graph_with(pairs: pd.DataFrame) -> np.ndarray:
        graph = adjacency(385)
        graph[pairs["a"], pairs["b"]] = graph[pairs["b"], pairs["a"]] = pairs["linked"]
        return graph

    folds = [train.iloc[start::8] for start in range(8)]
    known = np.vstack([features(graph_with(train.drop(fold.index)), fold) for fold in folds])
    model = make_pipeline(StandardScaler(), SVC()).fit(known, pd.concat(folds)["linked"])
    return np.asarray(model.predict(features(graph_with(train), rows)))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["linked"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(linked=predict(labelled, test)).to_csv("submission.csv", index=False)
