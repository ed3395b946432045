"""A network with one hidden layer, on each paper's own features."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import nn

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
KNOBS = json.loads(Path("knobs.json").read_text())
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def load_labels(part: str) -> torch.Tensor:
    """Two rows: the ids, and their labels."""
    return torch.tensor(pd.read_csv(f"data/{part}.csv").to_numpy().T, device=DEVICE)


features = torch.from_numpy(np.load("data/features.npy")).to(DEVICE)
train_ids, train_labels = load_labels("train")
valid_ids, valid_labels = load_labels("valid")

width = KNOBS["hidden_units"]
model = nn.Sequential(
    *[nn.Linear(features.shape[1], width), nn.BatchNorm1d(width), nn.ReLU()],
    nn.Linear(width, int(train_labels.max()) + 1),
).to(DEVICE)
optimiser = torch.optim.Adam(model.parameters(), KNOBS["learning_rate"])
batches = -(-len(train_ids) // KNOBS["batch_size"])
for epoch in range(KNOBS["epochs"]):
    model.train()
    for rows in torch.randperm(len(train_ids)).tensor_split(batches):
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(features[train_ids[rows]]), train_labels[rows]).backward()
        optimiser.step()
    model.eval()
    with torch.no_grad():
        predicted = model(features).argmax(1)
    accuracy = (predicted[valid_ids] == valid_labels).float().mean().item()
    print(f"epoch {epoch + 1}: validation accuracy {accuracy:.4f}")
Path("validation.json").write_text(json.dumps({"score": accuracy}))

test = pd.read_csv("data/test.csv")
test["label"] = predicted.cpu().numpy()[test["id"]]
test.to_csv("submission.csv", index=False)
