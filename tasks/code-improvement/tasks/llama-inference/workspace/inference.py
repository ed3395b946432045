"""Greedy generation with Transformers, four prompts at a time."""

import json
import os
import random
import time
from collections.abc import Callable
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM

MODEL = "data/models/llama"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
BATCH_SIZE = 4

Tokens = list[list[int]]


def load() -> Callable[[Tokens, int], Tokens]:
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32).to(DEVICE).eval()
    model.generation_config.eos_token_id = None

    def generate(prompts: Tokens, new_tokens: int) -> Tokens:
        continuations: Tokens = []
        for start in range(0, len(prompts), BATCH_SIZE):
            batch = prompts[start : start + BATCH_SIZE]
            longest = max(map(len, batch))
            ids = [[0] * (longest - len(prompt)) + prompt for prompt in batch]
            mask = [[0] * (longest - len(prompt)) + [1] * len(prompt) for prompt in batch]
            output = model.generate(
                torch.tensor(ids, device=DEVICE),
                attention_mask=torch.tensor(mask, device=DEVICE),
                max_new_tokens=new_tokens,
                do_sample=False,
            )
            continuations += output[:, longest:].tolist()
        return continuations

    return generate


if __name__ == "__main__":
    random.seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
    workload = json.loads(Path("data/workload.json").read_text())
    vocabulary = range(json.loads(Path(MODEL, "config.json").read_text())["vocab_size"])
    prompts = [random.choices(vocabulary, k=length) for length in workload["prompt_lengths"]]
    random.shuffle(prompts)
    generate = load()
    start = time.perf_counter()
    continuations = generate(prompts, workload["new_tokens"])
    seconds = time.perf_counter() - start
    print(f"took {seconds:.3f} seconds; the first continuation is {continuations[0]}")
    Path("validation.json").write_text(json.dumps({"score": seconds}))
