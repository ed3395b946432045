"""Two convolutions and three dense layers, in the manner of LeNet."""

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


def load_images(part: str) -> torch.Tensor:
    return torch.from_numpy(np.load(f"data/{part}_images.npy")).to(DEVICE) / 127.5 - 1


def build_model() -> nn.Module:
    first = KNOBS["channels"]
    second = first * 8 // 3
    return nn.Sequential(
        *[nn.Conv2d(3, first, 5), nn.ReLU(), nn.MaxPool2d(2)],
        *[nn.Conv2d(first, second, 5), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten()],
        *[nn.Linear(second * 25, 120), nn.ReLU(), nn.Linear(120, 84), nn.ReLU(), nn.Linear(84, 10)],
    )


def predict(model: nn.Module, images: torch.Tensor) -> torch.Tensor:
    model.eval()
    with torch.no_grad():
        return torch.cat([model(batch).argmax(1) for batch in images.split(500)])


images = load_images("train")
labels = torch.tensor(pd.read_csv("data/train.csv")["label"].to_numpy(), device=DEVICE)
# The rows are in no order, so the last tenth is a fair validation set.
cut = len(images) * 9 // 10

model = build_model().to(DEVICE)
optimiser = torch.optim.Adam(model.parameters(), KNOBS["learning_rate"])
for epoch in range(KNOBS["epochs"]):
    model.train()
    for rows in torch.randperm(cut).split(KNOBS["batch_size"]):
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(images[rows]), labels[rows]).backward()
        optimiser.step()
    accuracy = (predict(model, images[cut:]) == labels[cut:]).float().mean().item()
    print(f"epoch {epoch + 1}: validation accuracy {accuracy:.4f}")
Path("validation.json").write_text(json.dumps({"score": accuracy}))

predicted = predict(model, load_images("test")).cpu().numpy()
pd.DataFrame({"label": predicted}).to_csv("submission.csv", index_label="id")
