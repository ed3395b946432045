"""A sparse linear model on words and pairs of words, as a word can turn its neighbour round."""

import json
import os
from pathlib import Path

import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import LinearSVC

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))


def fit(reviews: pd.DataFrame) -> Pipeline:
    model = make_pipeline(
        CountVectorizer(ngram_range=(1, 2), min_df=5),
        LinearSVC(penalty="l1", C=0.15, random_state=SEED),
    )
    return model.fit(reviews["text"], reviews["mood"])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.2, random_state=0)
error = 1 - fit(train).score(held_out["text"], held_out["mood"])
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test["mood"] = fit(labelled).predict(test["text"])
test[["id", "mood"]].to_csv("submission.csv", index=False)
