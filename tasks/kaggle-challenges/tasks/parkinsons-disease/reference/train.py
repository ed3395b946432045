"""The rating with the least SMAPE+1 among similar visits.

People who are ill were asked to come every six months, and the healthy once a year, so the visits
so far tell them apart.
"""

import json
from collections.abc import Callable
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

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


def kinds(visits: pd.DataFrame) -> "pd.Series[int]":
    """For each visit: 1 if the person has yet come between the years, -1 if not, 0 at first."""
    visits = visits.sort_values("visit_month")
    frequent = (visits["visit_month"] % 12 > 0).groupby(visits["patient_id"]).cummax()
    return (2 * frequent.astype(int) - 1) * (visits["visit_month"] > 0)


def fit(clinical: pd.DataFrame | None = None) -> Predictor:
    known = load("clinical_data") if clinical is None else clinical
    known = known.assign(kind=kinds(known))
    targets = {pair: later_ratings(known, *pair).dropna() for pair in product(PARTS, HORIZONS)}
    guesses = np.arange(80)[:, None]

    def best(ratings: "pd.Series[float]", kind: int, month: int) -> int:
        rows, y = known.loc[ratings.index], ratings.to_numpy()
        nearness = np.exp(-(((rows["visit_month"] - month) / 24) ** 2))
        weights = nearness * np.where(rows["kind"] == kind, 1, 0.001)
        return int(((np.abs(guesses - y) / ((guesses + y) / 2 + 1)) @ np.asarray(weights)).argmin())

    def predict(
        visits: pd.DataFrame, proteins: pd.DataFrame, peptides: pd.DataFrame
    ) -> pd.DataFrame:
        month = visits["visit_month"].max()
        latest = visits.assign(kind=kinds(visits))[visits["visit_month"] == month]
        rows = []
        for (part, horizon), ratings in targets.items():
            by_kind = {kind: best(ratings, kind, month) for kind in (-1, 0, 1)}
            rows.append(as_rows(latest, part, horizon, latest["kind"].map(by_kind)))
        return pd.concat(rows)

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
