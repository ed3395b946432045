"""Boosted trees that may also split on a linear estimate of the load, since costs add up."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.linear_model import Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    counters = train.columns.drop(["id", "usr"])
    # Readings near zero come from a machine that is out of swap space, and follow another law.
    usual = train[train["usr"] > 10]
    linear = make_pipeline(StandardScaler(), Ridge()).fit(usual[counters], usual["usr"])
    known, asked = (
        part[counters].assign(estimate=linear.predict(part[counters])) for part in (train, rows)
    )
    model = HistGradientBoostingRegressor(
        max_iter=300,
        learning_rate=0.05,
        max_leaf_nodes=16,
        min_samples_leaf=5,
        max_features=0.4,
        random_state=SEED,
    )
    return np.asarray(model.fit(known, train["usr"]).predict(asked))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = root_mean_squared_error(held_out["usr"], predict(train, held_out))
print(f"validation RMSE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(usr=predict(labelled, test)).to_csv("submission.csv", index=False)
