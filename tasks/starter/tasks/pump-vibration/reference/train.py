"""The starter, with frequencies in units of the shaft's speed: most test pumps run faster."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
READINGS = [f"t{step}" for step in range(64)]
# Higher multiples of the fastest pump's speed are past half the rate of the readings.
ORDERS = np.arange(0, 12.5, 0.5)


def spectra(pumps: pd.DataFrame) -> np.ndarray:
    turns = np.outer(pumps["rpm"] / 60, np.arange(64) / 800)
    readings = pumps[READINGS].to_numpy()
    sums = [(readings * np.exp(-2j * np.pi * order * turns)).sum(axis=1) for order in ORDERS]
    return np.asarray(np.abs(np.column_stack(sums)))


def fit(pumps: pd.DataFrame) -> RandomForestClassifier:
    model = RandomForestClassifier(
        n_estimators=30,
        max_depth=8,
        min_samples_leaf=3,
        random_state=SEED,
    )
    return model.fit(spectra(pumps), pumps["condition"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(spectra(held_out), held_out["condition"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["condition"] = fit(labelled).predict(spectra(test))
test[["id", "condition"]].to_csv("submission.csv", index=False)
