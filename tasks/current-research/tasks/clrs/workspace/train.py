"""Trains the network in model.py on the final pointers, and on the distances along the way."""

import json
import os
from pathlib import Path

import numpy as np
import torch
from model import KNOBS, Model
from safetensors.torch import save_file
from torch import Tensor, nn

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def load(folder: Path) -> dict[str, Tensor]:
    return {it.stem: torch.from_numpy(np.load(it)).to(DEVICE) for it in folder.glob("*.npy")}


def loss_on(model: Model, graphs: dict[str, Tensor], rows: Tensor) -> Tensor:
    distances, logits = model(graphs["weights"][rows])
    errors = (distances - graphs["hint_distances"][rows]) * graphs["hint_reached"][rows]
    pointers = graphs["pointers"][rows].flatten().long()
    return nn.functional.cross_entropy(logits.flatten(0, 2), pointers) + errors.square().mean()


@torch.no_grad()
def accuracy_on(model: Model, name: str) -> float:
    graphs = load(Path("data", name))
    return float((model.predict(graphs["weights"]) == graphs["pointers"]).float().mean())


sizes = [load(folder) for folder in sorted(Path("data").glob("train_*"))]
model = Model().to(DEVICE)
optimiser = torch.optim.Adam(model.parameters(), KNOBS["learning_rate"])
schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, KNOBS["steps"])
for step in range(KNOBS["steps"]):
    graphs = sizes[step % len(sizes)]
    optimiser.zero_grad()
    loss_on(model, graphs, torch.randint(len(graphs["weights"]), (KNOBS["batch_size"],))).backward()
    nn.utils.clip_grad_norm_(model.parameters(), 1)
    optimiser.step()
    schedule.step()

model.eval()
familiar, larger = accuracy_on(model, "valid_16"), accuracy_on(model, "valid_32")
print(f"validation accuracy: {familiar:.4f} on 16 nodes, {larger:.4f} on 32")
Path("validation.json").write_text(json.dumps({"score": larger}))
save_file(model.state_dict(), "model.safetensors")
