"""A linear machine on the number of syllables and on runs of letters."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

SEED = int(os.environ.get("MLPROCTOR_SEED", "0"))
KNOBS = json.loads(Path("knobs.json").read_text())


def describe(rows: pd.DataFrame) -> list[str]:
    return [f"{word} {count}" for word, count in zip(rows["word"], rows["syllables"], strict=True)]


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    model = make_pipeline(
        CountVectorizer(analyzer="char_wb", ngram_range=(1, KNOBS["longest_piece"]), min_df=2),
        LinearSVC(C=KNOBS["inverse_penalty"], dual=True, tol=0.1, random_state=SEED),
    )
    return np.asarray(model.fit(describe(train), train["stress"]).predict(describe(rows)))


labelled = pd.read_csv("data/train.csv", keep_default_na=False)
test = pd.read_csv("data/test.csv", keep_default_na=False)

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["stress"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(stress=predict(labelled, test)).to_csv("submission.csv", index=False)
