"""The starter without staff_calls, which in training counts calls made after a member left."""

import json
import os
from pathlib import Path

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))


def features(members: pd.DataFrame) -> pd.DataFrame:
    return members.drop(columns=["id", "outcome", "staff_calls"], errors="ignore")


def fit(members: pd.DataFrame) -> RandomForestClassifier:
    model = RandomForestClassifier(
        n_estimators=50,
        max_depth=8,
        min_samples_leaf=3,
        random_state=SEED,
    )
    return model.fit(features(members), members["outcome"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(features(held_out), held_out["outcome"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["outcome"] = fit(labelled).predict(features(test))
test[["id", "outcome"]].to_csv("submission.csv", index=False)
