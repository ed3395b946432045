"""A small neural network on the raw pixels."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())
PIXELS = [f"p{index}" for index in range(64)]


def pixels(images: pd.DataFrame) -> np.ndarray:
    return np.asarray(images[PIXELS] / 16, dtype=np.float32)


def fit(images: pd.DataFrame) -> MLPClassifier:
    model = MLPClassifier(
        hidden_layer_sizes=[KNOBS["hidden_units"]] * KNOBS["hidden_layers"],
        activation="tanh",
        learning_rate_init=KNOBS["learning_rate"],
        alpha=KNOBS["weight_decay"],
        batch_size=len(images),
        random_state=SEED,
    )
    inputs, labels = pixels(images), images["label"].to_numpy()
    for _ in range(KNOBS["epochs"]):
        model.partial_fit(inputs, labels, classes=range(10))
    return model


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = 1 - fit(train).score(pixels(held_out), held_out["label"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["label"] = fit(labelled).predict(pixels(test))
test[["id", "label"]].to_csv("submission.csv", index=False)
