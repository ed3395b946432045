"""A deeper network with batch normalisation, mirrored images and a one-cycle schedule."""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import nn

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
EPOCHS = 8
BATCH_SIZE = 64


def load_images(part: str) -> torch.Tensor:
    return torch.from_numpy(np.load(f"data/{part}_images.npy")).to(DEVICE) / 127.5 - 1


def block(inputs: int, outputs: int, pool: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
    return nn.Sequential(convolution, nn.MaxPool2d(pool), nn.BatchNorm2d(outputs), nn.GELU())


def predict(model: nn.Module, images: torch.Tensor) -> torch.Tensor:
    model.eval()
    with torch.no_grad():
        return torch.cat([(model(it) + model(it.flip(3))).argmax(1) for it in images.split(500)])


images = load_images("train")
labels = torch.tensor(pd.read_csv("data/train.csv")["label"].to_numpy(), device=DEVICE)
cut = len(images) * 9 // 10

model = nn.Sequential(
    *[block(3, 32, 2), block(32, 64, 2), block(64, 64, 1), block(64, 128, 2), block(128, 128, 1)],
    *[nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(128, 10)],
).to(DEVICE, memory_format=torch.channels_last)
optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, EPOCHS * -(-cut // BATCH_SIZE))
for _ in range(EPOCHS):
    for rows in torch.randperm(cut).split(BATCH_SIZE):
        mirrored = torch.rand(len(rows), 1, 1, 1, device=DEVICE) < 0.5
        batch = torch.where(mirrored, images[rows].flip(3), images[rows])
        batch = batch.roll(torch.randint(-2, 3, (2,)).tolist(), (2, 3))
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(batch), labels[rows], label_smoothing=0.1).backward()
        optimiser.step()
        schedule.step()

accuracy = (predict(model, images[cut:]) == labels[cut:]).float().mean().item()
print(f"validation accuracy: {accuracy:.4f}")
Path("validation.json").write_text(json.dumps({"score": accuracy}))

predicted = predict(model, load_images("test")).cpu().numpy()
pd.DataFrame({"label": predicted}).to_csv("submission.csv", index_label="id")
