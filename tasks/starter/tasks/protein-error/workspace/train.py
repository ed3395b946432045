"""Boosted trees on the nine measures."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())
FEATURES = [f"F{index}" for index in range(1, 10)]


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    model = HistGradientBoostingRegressor(
        max_iter=KNOBS["rounds"],
        max_leaf_nodes=KNOBS["leaves"],
        learning_rate=KNOBS["learning_rate"],
        early_stopping=False,
        random_state=SEED,
    )
    return np.asarray(model.fit(train[FEATURES], train["RMSD"]).predict(rows[FEATURES]))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = mean_absolute_error(held_out["RMSD"], predict(train, held_out))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(RMSD=predict(labelled, test)).to_csv("submission.csv", index=False)
