"""Logistic regression on TF-IDF weights of words."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline

KNOBS = json.loads(Path("knobs.json").read_text())


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    model = make_pipeline(
        TfidfVectorizer(max_features=KNOBS["vocabulary"], ngram_range=(1, KNOBS["longest_phrase"])),
        LogisticRegression(C=KNOBS["inverse_penalty"], max_iter=300),
    )
    return np.asarray(model.fit(train["text"], train["account"]).predict(rows["text"]))


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["account"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(account=predict(labelled, test)).to_csv("submission.csv", index=False)
