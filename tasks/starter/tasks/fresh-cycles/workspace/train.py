"""Ridge regression on the latest readings."""

import json
from pathlib import Path

import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

KNOBS = json.loads(Path("knobs.json").read_text())
LATEST = [f"t{step}" for step in range(60 - KNOBS["lags"], 60)]


def fit(series: pd.DataFrame) -> Ridge:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    return Ridge(alpha=KNOBS["penalty"]).fit(series[LATEST], series["future"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = mean_absolute_error(held_out["future"], fit(train).predict(held_out[LATEST]))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["future"] = fit(labelled).predict(test[LATEST])
test[["id", "future"]].to_csv("submission.csv", index=False)
