"""The starter, on mended labels: the portal has two teams the wrong way round."""

import json
import os
from pathlib import Path

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import LinearSVC

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))


def fit(tickets: pd.DataFrame) -> Pipeline:
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), max_features=200),
        LinearSVC(C=0.1, random_state=SEED),
    )
    return model.fit(tickets["text"], tickets["team"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

swapped = labelled["team"].replace({"delivery": "returns", "returns": "delivery"})
labelled["team"] = swapped.where(labelled["channel"] == "portal", labelled["team"])

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(held_out["text"], held_out["team"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["team"] = fit(labelled).predict(test["text"])
test[["id", "team"]].to_csv("submission.csv", index=False)
