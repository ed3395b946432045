"""Three convolutions that judge each pixel by its near surroundings."""

import json
import os
from pathlib import Path

import torch
from contrails import dice, false_colour, scenes, true_mask, write_submission
from torch import nn

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
KNOBS = json.loads(Path("knobs.json").read_text())
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def predict(model: nn.Module, part: list[Path]) -> torch.Tensor:
    model.eval()
    with torch.no_grad():
        return torch.cat([model(false_colour(scene)[None].to(DEVICE)).cpu() > 0 for scene in part])


labelled = scenes("train")
# The scenes are in no order, so the last tenth is a fair validation set.
cut = len(labelled) * 9 // 10

width = KNOBS["channels"]
model = nn.Sequential(
    *[nn.Conv2d(3, width, 5, padding=2), nn.BatchNorm2d(width), nn.ReLU()],
    *[nn.Conv2d(width, width, 5, padding=2), nn.BatchNorm2d(width), nn.ReLU()],
    nn.Conv2d(width, 1, 1),
).to(DEVICE)
optimiser = torch.optim.Adam(model.parameters(), KNOBS["learning_rate"])
loss = nn.BCEWithLogitsLoss(pos_weight=torch.tensor(float(KNOBS["positive_weight"]))).to(DEVICE)
for _ in range(KNOBS["epochs"]):
    for rows in torch.randperm(cut).split(KNOBS["batch_size"]):
        images = torch.stack([false_colour(labelled[row]) for row in rows]).to(DEVICE)
        masks = torch.stack([true_mask(labelled[row]) for row in rows]).to(DEVICE)
        optimiser.zero_grad()
        loss(model(images), masks).backward()
        optimiser.step()

truth = torch.stack([true_mask(scene) > 0 for scene in labelled[cut:]])
score = dice(predict(model, labelled[cut:]), truth)
print(f"validation Dice: {score:.4f}")
Path("validation.json").write_text(json.dumps({"score": score}))

test = scenes("test")
write_submission(test, predict(model, test))
