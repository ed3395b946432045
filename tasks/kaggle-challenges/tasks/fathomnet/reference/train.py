"""A small network on what the pretrained ResNet-18 makes of each image."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from PIL import Image
from torch import nn
from transformers import ResNetModel

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
CATEGORIES = 290
EPOCHS = 30
# What the ResNet was trained to expect of each colour.
MEAN = torch.tensor([0.485, 0.456, 0.406], device=DEVICE)[:, None, None]
SPREAD = torch.tensor([0.229, 0.224, 0.225], device=DEVICE)[:, None, None]

resnet = ResNetModel.from_pretrained("data/models/resnet-18").to(DEVICE).eval()


def load_image(image_id: int) -> torch.Tensor:
    with Image.open(f"data/images/{image_id}.png") as image:
        small = image.convert("RGB").resize((224, 224), reducing_gap=2)
    return torch.from_numpy(np.array(small)).permute(2, 0, 1)


def mean_average_precision(rankings: torch.Tensor, present: torch.Tensor) -> float:
    hits = present.gather(1, rankings)
    precision = hits.cumsum(1) / torch.arange(1, 21, device=DEVICE)
    return float(((precision * hits).sum(1) / present.sum(1).clamp(max=20)).mean())


def describe(table: pd.DataFrame) -> torch.Tensor:
    """The mean and the peak of each of the last two stages' channels: animals are often small."""
    parts = []
    with ThreadPoolExecutor(torch.get_num_threads()) as pool, torch.no_grad():
        for start in range(0, len(table), 32):
            images = torch.stack(list(pool.map(load_image, table["id"][start : start + 32])))
            output = resnet((images.to(DEVICE) / 255 - MEAN) / SPREAD, output_hidden_states=True)
            maps = [stage.flatten(2) for stage in output.hidden_states[-2:]]
            parts.append(torch.cat([*(it.mean(2) for it in maps), *(it.amax(2) for it in maps)], 1))
    return torch.cat(parts)


labelled = pd.read_csv("data/train.csv", dtype={"categories": str})
test = pd.read_csv("data/test.csv")
present = torch.zeros(len(labelled), CATEGORIES, device=DEVICE)
for row, listed in enumerate(labelled["categories"]):
    present[row, [int(category) - 1 for category in listed.split()]] = 1
# The rows are in no order, so the last tenth is a fair validation set.
cut = len(labelled) * 9 // 10
features = describe(labelled)
centre, spread = features.mean(0), features.std(0) + 1e-3
features = (features - centre) / spread

model = nn.Sequential(
    *[nn.Dropout(0.3), nn.Linear(features.shape[1], 512), nn.ReLU()],
    *[nn.Dropout(0.5), nn.Linear(512, CATEGORIES)],
).to(DEVICE)
optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.1)
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.001, EPOCHS * -(-cut // 64))
shares = present / present.sum(1, keepdim=True)
for _ in range(EPOCHS):
    for rows in torch.randperm(cut).split(64):
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(features[rows]), shares[rows]).backward()
        optimiser.step()
        schedule.step()
model.eval()

score = mean_average_precision(model(features[cut:]).topk(20).indices, present[cut:])
print(f"validation MAP@20: {score:.4f}")
Path("validation.json").write_text(json.dumps({"score": score}))

rankings = model((describe(test) - centre) / spread).topk(20).indices + 1
test["categories"] = [" ".join(map(str, ranking)) for ranking in rankings.tolist()]
test.to_csv("submission.csv", index=False)
