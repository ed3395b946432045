"""Classifies every pixel of the scene, then lets neighbours vote, since fields are large."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import ndimage
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import zero_one_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

SCENE = ndimage.gaussian_filter(np.load("data/scene.npy").astype(float), (0.8, 0.8, 0))


def predict(train: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    model = make_pipeline(
        StandardScaler(), LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.001)
    )
    model.fit(SCENE[train["row"], train["column"]], train["cover"])
    votes = model.predict_proba(SCENE.reshape(-1, SCENE.shape[2])).reshape(*SCENE.shape[:2], -1)
    votes[train["row"], train["column"]] = 3 * (train[["cover"]].to_numpy() == model.classes_)
    smooth = ndimage.gaussian_filter(votes, (2, 2, 0))
    return np.asarray(model.classes_[smooth[rows["row"], rows["column"]].argmax(axis=1)])


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")

# Whole tiles are held out, as they are for the test set.
is_held_out = (labelled["row"] // 10 + labelled["column"] // 10) % 4 == 0
train, held_out = labelled[~is_held_out], labelled[is_held_out]
error = zero_one_loss(held_out["cover"], predict(train, held_out))
print(f"validation error rate: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[["id"]].assign(cover=predict(labelled, test)).to_csv("submission.csv", index=False)
