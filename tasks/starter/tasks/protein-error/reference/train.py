"""The median of the nearest shapes, in a space where the correlated measures are whitened."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

FEATURES = [f"F{index}" for index in range(1, 10)]


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    space = make_pipeline(StandardScaler(), PCA(whiten=True))
    known = space.fit_transform(np.log1p(train[FEATURES]))
    nearest = KNeighborsRegressor(5).fit(known, train["RMSD"])
    distances, indices = nearest.kneighbors(space.transform(np.log1p(rows[FEATURES])))
    values = train["RMSD"].to_numpy()[indices]
    # The weighted median is the value with the least weighted distance to the others.
    gaps = np.abs(values[:, :, None] - values[:, None, :])
    cost = (gaps / (distances[:, None, :] + 1e-6) ** 2).sum(axis=2)
    return np.asarray(values[np.arange(len(rows)), cost.argmin(axis=1)])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = mean_absolute_error(held_out["RMSD"], predict(train, held_out))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(RMSD=predict(labelled, test)).to_csv("submission.csv", index=False)
