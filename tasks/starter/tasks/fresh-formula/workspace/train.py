"""A small random forest on all the columns."""

import json
import os
from pathlib import Path

import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())
FEATURES = [f"x{index}" for index in range(16)]


def fit(rows: pd.DataFrame) -> RandomForestRegressor:
    model = RandomForestRegressor(
        n_estimators=KNOBS["trees"],
        max_depth=KNOBS["max_depth"],
        min_samples_leaf=KNOBS["min_leaf_rows"],
        max_features=0.5,
        random_state=SEED,
    )
    return model.fit(rows[FEATURES], rows["y"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = root_mean_squared_error(held_out["y"], fit(train).predict(held_out[FEATURES]))
print(f"validation RMSE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["y"] = fit(labelled).predict(test[FEATURES])
test[["id", "y"]].to_csv("submission.csv", index=False)
