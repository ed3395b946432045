"""Weights the subject line up, and trains naive Bayes on the surest guesses of a first model."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import RidgeClassifier
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import ComplementNB


def opening(text: str) -> list[str]:
    return text.split()[:8]


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    texts = pd.concat([train["text"], rows["text"]])
    body = TfidfVectorizer(sublinear_tf=True, min_df=2, stop_words="english").fit_transform(texts)
    subject = TfidfVectorizer(analyzer=opening, min_df=2).fit_transform(texts)
    posts = sparse.hstack([body, 0.4 * subject], format="csr")
    known, asked = posts[: len(train)], posts[len(train) :]

    model = RidgeClassifier(alpha=2).fit(known, train["group"])
    confidence = model.decision_function(asked).max(axis=1)
    sure = asked[confidence > np.quantile(confidence, 0.3)]
    groups = np.concatenate([train["group"], model.predict(sure)])
    return np.asarray(
        ComplementNB(alpha=0.3).fit(sparse.vstack([known, sure]), groups).predict(asked)
    )


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["group"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(group=predict(labelled, test)).to_csv("submission.csv", index=False)
