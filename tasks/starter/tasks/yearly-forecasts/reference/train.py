"""Learns from all series at once how past growth carries into each year ahead."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.svm import SVR

SPANS = [1, 2, 4, 8]


def growth(past: np.ndarray) -> list[float]:
    changes = np.clip(np.diff(past), -0.25, 0.25)
    return [
        *(changes[-span:].mean() for span in SPANS),
        float(np.median(changes[-12:])),
        changes[-8:].std(),
    ]


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    histories = {
        series: years["log_value"].to_numpy()
        for series, years in train.sort_values("step").groupby("series")
    }
    forecasts = np.array([histories[series][-1] for series in rows["series"]])
    for step in range(1, 7):
        # The last twelve origins of each series, so that long series do not outvote the rest.
        cuts = [
            (values[:end], values[end + step - 1])
            for values in histories.values()
            for end in range(max(3, len(values) - step - 11), len(values) - step + 1)
        ]
        model = SVR(kernel="linear", C=1, epsilon=0.01)
        model.fit([growth(past) for past, _ in cuts], [later - past[-1] for past, later in cuts])
        is_due = (rows["step"] == step).to_numpy()
        forecasts[is_due] += model.predict(
            [growth(histories[series]) for series in rows["series"][is_due]]
        )
    return forecasts


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

# The last six known years stand in for the future.
moved = labelled.assign(step=labelled["step"] + 6)
train, held_out = moved[moved["step"] <= 0], moved[moved["step"] > 0]
error = mean_absolute_error(held_out["log_value"], predict(train, held_out))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(log_value=predict(labelled, test)).to_csv("submission.csv", index=False)
