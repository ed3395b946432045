"""A sparse linear model on a spline of each column and the product of each pair."""

import json
from pathlib import Path

import pandas as pd
from sklearn.linear_model import LassoCV
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline, make_union
from sklearn.preprocessing import PolynomialFeatures, SplineTransformer

FEATURES = [f"x{index}" for index in range(16)]


def fit(rows: pd.DataFrame) -> Pipeline:
    terms = make_union(
        SplineTransformer(n_knots=6, include_bias=False),
        PolynomialFeatures(interaction_only=True, include_bias=False),
    )
    model = make_pipeline(terms, LassoCV(alphas=[0.001, 0.002, 0.004], cv=3, tol=0.001))
    return model.fit(rows[FEATURES], rows["y"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = root_mean_squared_error(held_out["y"], fit(train).predict(held_out[FEATURES]))
print(f"validation RMSE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["y"] = fit(labelled).predict(test[FEATURES])
test[["id", "y"]].to_csv("submission.csv", index=False)
