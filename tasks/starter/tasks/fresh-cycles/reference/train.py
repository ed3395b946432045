"""Ridge regression on all readings, once glitches are pulled back to the series' cycles."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer

READINGS = [f"t{step}" for step in range(60)]


def without_glitches(readings: np.ndarray, cycles: PCA) -> np.ndarray:
    mended = readings
    for _ in range(5):
        smooth = cycles.inverse_transform(cycles.transform(mended))
        limit = 2 * np.median(np.abs(readings - smooth))
        mended = smooth + np.clip(readings - smooth, -limit, limit)
    return mended


def fit(series: pd.DataFrame) -> Pipeline:
    readings = series[READINGS].to_numpy()
    # The level takes one component, and each cycle two.
    cycles = PCA(7, svd_solver="covariance_eigh").fit(readings)
    mend = FunctionTransformer(without_glitches, kw_args={"cycles": cycles})
    return make_pipeline(mend, Ridge()).fit(readings, series["future"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = mean_absolute_error(held_out["future"], fit(train).predict(held_out[READINGS].to_numpy()))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["future"] = fit(labelled).predict(test[READINGS].to_numpy())
test[["id", "future"]].to_csv("submission.csv", index=False)
