"""Simple exponential smoothing of each series."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import mean_absolute_error

KNOBS = json.loads(Path("knobs.json").read_text())


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    recent = train[train["step"] > -KNOBS["window"]]
    weights = (1 - KNOBS["smoothing"]) ** -recent["step"]
    totals = (weights * recent["log_value"]).groupby(recent["series"]).sum()
    levels = totals / weights.groupby(recent["series"]).sum()
    return np.asarray(rows["series"].map(levels))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

# The last six known years stand in for the future.
moved = labelled.assign(step=labelled["step"] + 6)
train, held_out = moved[moved["step"] <= 0], moved[moved["step"] > 0]
error = mean_absolute_error(held_out["log_value"], predict(train, held_out))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(log_value=predict(labelled, test)).to_csv("submission.csv", index=False)
