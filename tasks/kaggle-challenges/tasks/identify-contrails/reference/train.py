"""A small U-Net with a Dice loss, and a threshold chosen on the validation scenes."""

import json
import os
from pathlib import Path

import torch
from contrails import dice, false_colour, scenes, true_mask, write_submission
from torch import nn

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WIDTH, EPOCHS = (32, 20) if DEVICE == "cuda" else (8, 10)
BATCH_SIZE = 4


def block(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        *[nn.Conv2d(inputs, outputs, 3, padding=1), nn.BatchNorm2d(outputs), nn.ReLU()],
        *[nn.Conv2d(outputs, outputs, 3, padding=1), nn.BatchNorm2d(outputs), nn.ReLU()],
    )


class UNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList([block(3, WIDTH), block(WIDTH, 2 * WIDTH)])
        self.bottom = block(2 * WIDTH, 4 * WIDTH)
        self.up = nn.ModuleList([block(6 * WIDTH, 2 * WIDTH), block(3 * WIDTH, WIDTH)])
        self.head = nn.Conv2d(WIDTH, 1, 1)
        nn.init.constant_(self.head.bias, -4)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        maps, kept = images.contiguous(memory_format=torch.channels_last), []
        for layer in self.down:
            kept.append(layer(maps))
            maps = nn.functional.max_pool2d(kept[-1], 2)
        maps = self.bottom(maps)
        for layer in self.up:
            maps = layer(
                torch.cat([nn.functional.interpolate(maps, scale_factor=2), kept.pop()], 1)
            )
        return self.head(maps)


def chances(model: nn.Module, part: list[Path]) -> torch.Tensor:
    model.eval()
    with torch.no_grad():
        return torch.cat([model(false_colour(it)[None].to(DEVICE)).sigmoid().cpu() for it in part])


labelled = scenes("train")
cut = len(labelled) * 9 // 10

model = UNet().to(DEVICE, memory_format=torch.channels_last)
optimiser = torch.optim.AdamW(model.parameters())
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, EPOCHS * -(-cut // BATCH_SIZE))
for _ in range(EPOCHS):
    for rows in torch.randperm(cut).split(BATCH_SIZE):
        images = torch.stack([false_colour(labelled[row]) for row in rows]).to(DEVICE)
        masks = torch.stack([true_mask(labelled[row]) for row in rows]).to(DEVICE)
        logits = model(images)
        soft = logits.sigmoid()
        overlap = (2 * (soft * masks).sum() + 100) / (soft.sum() + masks.sum() + 100)
        optimiser.zero_grad()
        (10 * nn.functional.binary_cross_entropy_with_logits(logits, masks) - overlap).backward()
        optimiser.step()
        schedule.step()

truth = torch.stack([true_mask(scene) > 0 for scene in labelled[cut:]])
held_out = chances(model, labelled[cut:])
score, threshold = max((dice(held_out > it, truth), it) for it in (0.1, 0.2, 0.3, 0.4, 0.5))
print(f"validation Dice: {score:.4f}")
Path("validation.json").write_text(json.dumps({"score": score}))

test = scenes("test")
write_submission(test, chances(model, test) > threshold)
