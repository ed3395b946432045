"""Counts syllables from the end, and looks at endings and at patterns of vowels."""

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
SHAPES = str.maketrans("aeiouybcdfghjklmnpqrstvwxz", "V" * 6 + "C" * 20)


def clues(entry: tuple[str, int]) -> list[str]:
    word, count = entry
    found = [word[at : at + size] for size in (2, 3) for at in range(len(word) - size + 1)]
    for spelling in (word, word.translate(SHAPES)):
        for size in range(1, 8):
            start, end = spelling[:size], spelling[-size:]
            found += [f"{start}- {count}", f"{start}-", f"-{end} {count}", f"-{end}"]
    return found


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    known, asked = (
        list(zip(part["word"], part["syllables"], strict=True)) for part in (train, rows)
    )
    model = make_pipeline(
        CountVectorizer(analyzer=clues, binary=True), LinearSVC(C=0.03, random_state=SEED)
    )
    model.fit(known, train["syllables"] - train["stress"])
    scores = model.decision_function(asked)
    scores[model.classes_ >= rows[["syllables"]].to_numpy()] = -np.inf
    return np.asarray(rows["syllables"] - model.classes_[scores.argmax(axis=1)])


labelled = pd.read_csv("data/train.csv", keep_default_na=False)
test = pd.read_csv("data/test.csv", keep_default_na=False)

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = zero_one_loss(held_out["stress"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(stress=predict(labelled, test)).to_csv("submission.csv", index=False)
