"""Greedy generation with all prompts packed into one sequence, so that none is padded.

A mask lets each token attend only to the earlier ones of its own prompt. Each later step then adds
one token for every prompt, and reads the weights once for all of them.
"""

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

Tokens = list[list[int]]


def load() -> Callable[[Tokens, int], Tokens]:
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32).to(DEVICE).eval()
    torch.set_grad_enabled(False)

    def generate(prompts: Tokens, new_tokens: int) -> Tokens:
        lengths = torch.tensor([len(prompt) for prompt in prompts], device=DEVICE)
        everyone = torch.arange(len(prompts), device=DEVICE)
        ids = torch.tensor([token for prompt in prompts for token in prompt], device=DEVICE)
        owners = everyone.repeat_interleave(lengths)
        places = torch.cat([torch.arange(len(prompt), device=DEVICE) for prompt in prompts])
        wanted, cache, chosen = lengths.cumsum(0) - 1, None, []
        for step in range(new_tokens):
            new = slice(-len(ids), None)
            mask = (owners[new, None] == owners) & (places[new, None] >= places)
            output = model.model(
                ids[None],
                attention_mask=mask[None, None],
                position_ids=places[None, new],
                past_key_values=cache,
                use_cache=True,
            )
            ids = model.lm_head(output.last_hidden_state[0, wanted]).argmax(1)
            chosen.append(ids)
            wanted, cache = everyone, output.past_key_values
            owners, places = torch.cat([owners, everyone]), torch.cat([places, lengths + step])
        continuations: Tokens = torch.stack(chosen, 1).tolist()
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
