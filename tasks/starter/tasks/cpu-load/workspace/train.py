"""A small random forest on the counters."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    counters = train.columns.drop(["id", "usr"])
    model = RandomForestRegressor(
        n_estimators=KNOBS["trees"],
        max_depth=KNOBS["max_depth"],
        min_samples_leaf=KNOBS["min_leaf_rows"],
        max_features=0.5,
        random_state=SEED,
    )
    return np.asarray(model.fit(train[counters], train["usr"]).predict(rows[counters]))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = root_mean_squared_error(held_out["usr"], predict(train, held_out))
print(f"validation RMSE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(usr=predict(labelled, test)).to_csv("submission.csv", index=False)
