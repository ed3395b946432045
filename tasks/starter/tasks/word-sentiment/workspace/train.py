"""Ridge regression on TF-IDF weights of runs of letters."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline

KNOBS = json.loads(Path("knobs.json").read_text())


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    # Nothing here is random. A model that is should take its seed from MLPROCTOR_SEED.
    model = make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, KNOBS["longest_piece"])),
        Ridge(alpha=KNOBS["penalty"]),
    )
    return np.asarray(model.fit(train["word"], train["rating"]).predict(rows["word"]))


labelled = pd.read_csv("data/train.csv", keep_default_na=False)
test = pd.read_csv("data/test.csv", keep_default_na=False)

train, held_out = train_test_split(labelled, test_size=0.25, random_state=0)
error = mean_absolute_error(held_out["rating"], predict(train, held_out))
print(f"validation MAE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(rating=predict(labelled, test)).to_csv("submission.csv", index=False)
