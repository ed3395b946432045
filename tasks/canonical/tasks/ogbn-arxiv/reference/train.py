"""A network on features averaged over one to three hops, whose answers are then smoothed."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from scipy import sparse
from torch import nn

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
EPOCHS = 10
WIDTH = 256

own = np.load("data/features.npy")
citing, cited = np.load("data/edges.npy").T
links = sparse.csr_array((np.ones(len(cited), "float32"), (citing, cited)), (len(own), len(own)))
links = ((links + links.T + sparse.eye_array(len(own))) > 0).astype("float32")
average = sparse.diags_array(1 / links.sum(1)) @ links
hops = [own - own.mean(0)]
for _ in range(3):
    hops.append(average @ hops[-1])
features = torch.from_numpy(np.hstack(hops)).float().to(DEVICE)

train, valid, test = (pd.read_csv(f"data/{part}.csv") for part in ("train", "valid", "test"))
ids, labels = torch.tensor(train.to_numpy().T, device=DEVICE)
classes = int(labels.max()) + 1
model = nn.Sequential(
    *[nn.Dropout(0.1), nn.Linear(features.shape[1], WIDTH), nn.BatchNorm1d(WIDTH), nn.ReLU()],
    *[nn.Dropout(0.3), nn.Linear(WIDTH, WIDTH), nn.BatchNorm1d(WIDTH), nn.ReLU()],
    *[nn.Dropout(0.3), nn.Linear(WIDTH, classes)],
).to(DEVICE)
batches = -(-len(ids) // 256)
optimiser = torch.optim.AdamW(model.parameters())
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.005, EPOCHS * batches)
for _ in range(EPOCHS):
    for rows in torch.randperm(len(ids)).tensor_split(batches):
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(features[ids[rows]]), labels[rows]).backward()
        optimiser.step()
        schedule.step()
with torch.no_grad():
    beliefs = model.eval()(features).softmax(1).cpu().numpy()


def smoothed(known: pd.DataFrame) -> "pd.Series[int]":
    """Spreads the known labels and the network's beliefs along the citations."""
    start = beliefs.copy()
    start[known["id"]] = known["label"].to_numpy()[:, None] == np.arange(classes)
    spread = start
    for _ in range(10):
        spread = 0.3 * start + 0.7 * (average @ spread)
    return pd.Series(spread.argmax(1))


accuracy = float((valid["id"].map(smoothed(train)) == valid["label"]).mean())
print(f"validation accuracy: {accuracy:.4f}")
Path("validation.json").write_text(json.dumps({"score": accuracy}))

test["label"] = test["id"].map(smoothed(pd.concat([train, valid])))
test.to_csv("submission.csv", index=False)
