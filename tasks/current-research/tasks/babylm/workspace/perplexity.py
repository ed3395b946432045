"""The task's metric, on the validation text."""

import math
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import PreTrainedModel


def read_texts(part: str) -> list[str]:
    return [path.read_bytes().decode() for path in sorted(Path("data", part).glob("*.txt"))]


@torch.no_grad()
def word_perplexity(model: PreTrainedModel, tokenizer: Tokenizer, texts: list[str]) -> float:
    model.eval()
    context = min(model.config.max_position_embeddings, 1024)
    nats = 0.0
    for text in texts:
        # The first token is predicted too, from token 0.
        ids = torch.tensor([0, *tokenizer.encode(text).ids], device=model.device)
        for inputs, targets in zip(ids[:-1].split(context), ids[1:].split(context), strict=True):
            logits = model(inputs[None]).logits[0]
            nats += torch.nn.functional.cross_entropy(logits, targets, reduction="sum").item()
    return math.exp(nats / sum(len(text.split()) for text in texts))
