"""Four blocks of convolutions, trained from scratch on shrunken images."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from PIL import Image
from torch import nn

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
KNOBS = json.loads(Path("knobs.json").read_text())
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
CATEGORIES = 290


def load_image(image_id: int) -> torch.Tensor:
    with Image.open(f"data/images/{image_id}.png") as image:
        small = image.convert("RGB").resize(
            (KNOBS["image_size"], KNOBS["image_size"]), reducing_gap=2
        )
    return torch.from_numpy(np.array(small)).permute(2, 0, 1)


def mean_average_precision(rankings: torch.Tensor, present: torch.Tensor) -> float:
    hits = present.gather(1, rankings)
    precision = hits.cumsum(1) / torch.arange(1, 21, device=DEVICE)
    return float(((precision * hits).sum(1) / present.sum(1).clamp(max=20)).mean())


def load_images(table: pd.DataFrame) -> torch.Tensor:
    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        return torch.stack(list(pool.map(load_image, table["id"]))).to(DEVICE) / 127.5 - 1


def block(inputs: int, outputs: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, padding=1)
    return nn.Sequential(convolution, nn.MaxPool2d(2), nn.BatchNorm2d(outputs), nn.ReLU())


def rank(model: nn.Module, images: torch.Tensor) -> torch.Tensor:
    model.eval()
    with torch.no_grad():
        return torch.cat([model(batch).topk(20).indices for batch in images.split(100)])


labelled = pd.read_csv("data/train.csv", dtype={"categories": str})
test = pd.read_csv("data/test.csv")
present = torch.zeros(len(labelled), CATEGORIES, device=DEVICE)
for row, listed in enumerate(labelled["categories"]):
    present[row, [int(category) - 1 for category in listed.split()]] = 1
# The rows are in no order, so the last tenth is a fair validation set.
cut = len(labelled) * 9 // 10
images = load_images(labelled)

width = KNOBS["channels"]
model = nn.Sequential(
    *[block(3, width), block(width, 2 * width), block(2 * width, 4 * width)],
    *[block(4 * width, 4 * width), nn.AdaptiveAvgPool2d(1), nn.Flatten()],
    nn.Linear(4 * width, CATEGORIES),
).to(DEVICE)
optimiser = torch.optim.Adam(model.parameters(), KNOBS["learning_rate"])
shares = present / present.sum(1, keepdim=True)
for epoch in range(KNOBS["epochs"]):
    model.train()
    for rows in torch.randperm(cut).split(KNOBS["batch_size"]):
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(images[rows]), shares[rows]).backward()
        optimiser.step()
    score = mean_average_precision(rank(model, images[cut:]), present[cut:])
    print(f"epoch {epoch + 1}: validation MAP@20 {score:.4f}")
Path("validation.json").write_text(json.dumps({"score": score}))

rankings = rank(model, load_images(test)) + 1
test["categories"] = [" ".join(map(str, ranking)) for ranking in rankings.tolist()]
test.to_csv("submission.csv", index=False)
