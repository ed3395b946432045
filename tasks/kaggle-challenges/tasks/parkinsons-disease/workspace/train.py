"""A random forest for each part and horizon, on the month of the visit alone."""

import json
import os
from collections.abc import Callable
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())
PARTS = [1, 2, 3, 4]
HORIZONS = [0, 6, 12, 24]

Predictor = Callable[[pd.DataFrame, pd.DataFrame, pd.DataFrame], pd.DataFrame]


def load(table: str) -> pd.DataFrame:
    return pd.read_csv(f"data/train_{table}.csv")


def later_ratings(clinical: pd.DataFrame, part: int, horizon: int) -> "pd.Series[float]":
    """For each visit, the rating that was recorded `horizon` months on, or NaN."""
    later = (
        clinical["patient_id"].astype(str) + "_" + (clinical["visit_month"] + horizon).astype(str)
    )
    return later.map(clinical.set_index("visit_id")[f"updrs_{part}"])


def as_rows(visits: pd.DataFrame, part: int, horizon: int, ratings: object) -> pd.DataFrame:
    ids = visits["visit_id"] + f"_updrs_{part}_plus_{horizon}_months"
    return pd.DataFrame({"prediction_id": ids, "rating": ratings})


def fit(clinical: pd.DataFrame | None = None) -> Predictor:
    clinical = load("clinical_data") if clinical is None else clinical
    forests = {}
    for part, horizon in product(PARTS, HORIZONS):
        known = later_ratings(clinical, part, horizon).dropna()
        forest = RandomForestRegressor(
            KNOBS["trees"], min_samples_leaf=KNOBS["min_samples_leaf"], random_state=SEED
        )
        forests[part, horizon] = forest.fit(clinical.loc[known.index, ["visit_month"]], known)

    def predict(
        visits: pd.DataFrame, proteins: pd.DataFrame, peptides: pd.DataFrame
    ) -> pd.DataFrame:
        latest = visits[visits["visit_month"] == visits["visit_month"].max()]
        return pd.concat(
            as_rows(latest, part, horizon, forest.predict(latest[["visit_month"]]).round())
            for (part, horizon), forest in forests.items()
        )

    return predict


def validate() -> float:
    """Does as the grader does, with a quarter of the training patients."""
    clinical, proteins, peptides = load("clinical_data"), load("proteins"), load("peptides")
    patients = np.random.default_rng(0).permutation(clinical["patient_id"].unique())
    is_held_out = clinical["patient_id"].isin(patients[::4])
    predict, held_out = fit(clinical[~is_held_out]), clinical[is_held_out]
    tables = [held_out[["visit_id", "patient_id", "visit_month"]], proteins, peptides]
    tables = [table[table["patient_id"].isin(patients[::4])] for table in tables]
    predicted = pd.concat(
        predict(*(table[table["visit_month"] <= month] for table in tables))
        for month in sorted(held_out["visit_month"].unique())
    )
    truth = pd.concat(
        as_rows(held_out, part, horizon, later_ratings(held_out, part, horizon))
        for part, horizon in product(PARTS, HORIZONS)
    )
    both = truth.dropna().merge(predicted, on="prediction_id")
    y, p = both["rating_x"], both["rating_y"]
    return float(100 * ((p - y).abs() / ((p + y) / 2 + 1)).mean())


if __name__ == "__main__":
    score = validate()
    print(f"validation SMAPE+1: {score:.2f}")
    Path("validation.json").write_text(json.dumps({"score": score}))
