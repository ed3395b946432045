"""A network shaped like the algorithm, so that a step on 64 nodes is no harder than one on 16.

An edge hears only from the pivot, and a narrow state is all that it carries to the next step, so
that errors have little room to build up. What it does with the messages is learned.
"""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

KNOBS = json.loads(Path("knobs.json").read_text())
STATE = 8
HIDDEN = 32


class Processor(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.side = nn.Linear(STATE, STATE)

    def forward(self, edges: Tensor, pivot: int) -> Tensor:
        through = self.side(edges[:, :, pivot, None] + edges[:, None, pivot])
        return torch.maximum(edges, through)


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.Linear(3, STATE)
        self.processor = Processor()
        self.distance = nn.Linear(STATE, 1)
        self.pointer_sides = nn.Linear(STATE + 3, 3 * HIDDEN)
        self.pointer = nn.Linear(HIDDEN, 1)

    def forward(self, weights: Tensor) -> tuple[Tensor, Tensor]:
        nodes = weights.shape[1]
        diagonal = torch.eye(nodes, device=weights.device).expand_as(weights)
        inputs = torch.stack([weights, (weights > 0).float(), diagonal], -1)
        edges = self.encoder(inputs)
        distances = []
        for pivot in range(nodes):
            edges = self.processor(edges, pivot)
            distances.append(self.distance(edges)[..., 0])
        ij, ip, pj = self.pointer_sides(torch.cat([edges, inputs], -1)).chunk(3, -1)
        triplets = ij[:, :, :, None] + ip[:, :, None] + pj.transpose(1, 2)[:, None]
        return torch.stack(distances, 1), self.pointer(triplets.relu())[..., 0]

    def predict(self, weights: Tensor) -> Tensor:
        return self(weights)[1].argmax(-1)
