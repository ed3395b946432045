"""A small random forest on the strength of each frequency."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())
READINGS = [f"t{step}" for step in range(64)]


def spectra(pumps: pd.DataFrame) -> np.ndarray:
    return np.asarray(np.abs(np.fft.rfft(pumps[READINGS].to_numpy())))


def fit(pumps: pd.DataFrame) -> RandomForestClassifier:
    model = RandomForestClassifier(
        n_estimators=KNOBS["trees"],
        max_depth=KNOBS["max_depth"],
        min_samples_leaf=KNOBS["min_leaf_rows"],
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
