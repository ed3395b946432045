"""Says by how much each generated token's logit falls short of the untouched model's best."""

import json
from collections.abc import Callable

import torch
from transformers import AutoModelForCausalLM

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def start() -> Callable[[bytes], bytes]:
    model = AutoModelForCausalLM.from_pretrained("data/models/llama", dtype=torch.float32)
    model.to(DEVICE).eval()

    def answer(request: bytes) -> bytes:
        shortfalls: list[float] = []
        for case in json.loads(request):
            for prompt, tokens in zip(case["prompts"], case["continuations"], strict=True):
                ids = torch.tensor([prompt + tokens[:-1]], device=DEVICE)
                with torch.inference_mode():
                    logits = model(ids, logits_to_keep=len(tokens)).logits[0]
                shortfalls += (logits.amax(1) - logits[range(len(tokens)), tokens]).tolist()
        return json.dumps(shortfalls).encode()

    return answer
