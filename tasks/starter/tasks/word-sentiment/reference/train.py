"""Trusts the relatives of a word, which begin as it does, and a linear model where it has none."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline


def starts(word: str) -> list[str]:
    return [word[:size] for size in range(3, len(word) + 1)]


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    linear = make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5)), Ridge(alpha=0.3)
    )
    guesses = linear.fit(train["word"], train["rating"]).predict(rows["word"])

    prefixes = CountVectorizer(analyzer=starts)
    known = prefixes.fit_transform(train["word"])
    shared = (prefixes.transform(rows["word"]) @ known.T).tocsr()
    ratings = train["rating"].to_numpy()
    for at, word in enumerate(rows["word"]):
        relatives = shared[at]
        # "Harmless" is no relative of "harmful".
        is_alike = np.array(
            [
                ("less" in other) == ("less" in word)
                for other in train["word"].to_numpy()[relatives.indices]
            ],
            dtype=bool,
        )
        values = np.append(ratings[relatives.indices[is_alike]], guesses[at])
        weights = np.append(4.0 ** relatives.data[is_alike], 20)
        guesses[at] = (
            np.quantile(values, 0.5, weights=weights, method="inverted_cdf") / 2
            + np.average(values, weights=weights) / 2
        )
    return np.asarray(guesses)


labelled = pd.read_csv("data/train.csv", keep_default_na=False)
test = pd.read_csv("data/test.csv", keep_default_na=False)

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = mean_absolute_error(held_out["rating"], predict(train, held_out))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(rating=predict(labelled, test)).to_csv("submission.csv", index=False)
