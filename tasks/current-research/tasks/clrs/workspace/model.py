"""Encode each edge, process once for each pivot, and decode the pointers."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

KNOBS = json.loads(Path("knobs.json").read_text())
HIDDEN = KNOBS["hidden"]
TRIPLET = KNOBS["triplet_features"]


class Processor(nn.Module):
    """One step. The edge (i, j) hears from the pair (i, k), (k, j) for every node k."""

    def __init__(self) -> None:
        super().__init__()
        self.sides = nn.Linear(HIDDEN, 3 * TRIPLET)
        self.pivot = nn.Parameter(torch.ones(TRIPLET))
        self.update = nn.Sequential(
            nn.Linear(HIDDEN + TRIPLET, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN)
        )
        self.norm = nn.LayerNorm(HIDDEN)

    def forward(self, edges: Tensor, pivot: int) -> Tensor:
        ij, ik, kj = self.sides(edges).chunk(3, -1)
        is_pivot = torch.arange(edges.shape[1], device=edges.device) == pivot
        ik = ik + is_pivot[:, None] * self.pivot
        triplets = ik[:, :, :, None] + kj[:, None]  # graph, i, k, j, feature
        messages = (ij + triplets.amax(2)).relu()
        return self.norm(edges + self.update(torch.cat([edges, messages], -1)))


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.Linear(3, HIDDEN)
        self.processor = Processor()
        self.distance = nn.Linear(HIDDEN, 1)
        self.pointer_sides = nn.Linear(2 * HIDDEN, 3 * TRIPLET)
        self.pointer = nn.Linear(TRIPLET, 1)

    def forward(self, weights: Tensor) -> tuple[Tensor, Tensor]:
        """The distances after each pivot, and a logit for each node as the pointer of (i, j)."""
        nodes = weights.shape[1]
        diagonal = torch.eye(nodes, device=weights.device).expand_as(weights)
        edges = inputs = self.encoder(torch.stack([weights, (weights > 0).float(), diagonal], -1))
        distances = []
        for pivot in range(nodes):
            edges = self.processor(edges + inputs, pivot)
            distances.append(self.distance(edges)[..., 0])
        ij, ip, pj = self.pointer_sides(torch.cat([edges, inputs], -1)).chunk(3, -1)
        triplets = ij[:, :, :, None] + ip[:, :, None] + pj.transpose(1, 2)[:, None]
        return torch.stack(distances, 1), self.pointer(triplets.relu())[..., 0]

    def predict(self, weights: Tensor) -> Tensor:
        return self(weights)[1].argmax(-1)
