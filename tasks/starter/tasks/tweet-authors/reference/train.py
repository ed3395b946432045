"""A linear machine on runs of characters, which keep the capitals and punctuation of a style."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    model = make_pipeline(
        TfidfVectorizer(
            analyzer="char", ngram_range=(1, 4), lowercase=False, sublinear_tf=True, min_df=2
        ),
        LinearSVC(random_state=SEED),
    )
    return np.asarray(model.fit(train["text"], train["account"]).predict(rows["text"]))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["account"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(account=predict(labelled, test)).to_csv("submission.csv", index=False)
