"""Works out the negative log-likelihood of a text under the submitted weights and tokenizer."""

import json
import struct
from collections.abc import Callable
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedModel

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
ARCHITECTURES = ["gpt2", "gpt_neox", "llama"]
MAX_CONTEXT = 1024
TOKENS_AT_ONCE = 2048


def load_model() -> PreTrainedModel:
    """Keeps only the architecture's own settings: others can name code, or lift the causal mask."""
    given = json.loads(Path("output/config.json").read_text())
    kind = given.pop("model_type", None)
    if kind not in ARCHITECTURES:
        raise SystemExit(f"model_type must be one of {', '.join(ARCHITECTURES)}")
    known = {name for name in AutoConfig.for_model(kind).to_dict() if not name.startswith("_")}
    settings = {name: given[name] for name in given.keys() & known - {"is_causal", "return_dict"}}
    model, loading = AutoModelForCausalLM.from_pretrained(
        "output",
        config=AutoConfig.for_model(kind, **settings),
        dtype=torch.float32,
        attn_implementation="sdpa",
        use_safetensors=True,
        trust_remote_code=False,
        output_loading_info=True,
    )
    if loading["missing_keys"]:
        raise SystemExit(f"model.safetensors lacks {min(loading['missing_keys'])}")
    return model.to(DEVICE).eval()


def encode_without_loss(tokenizer: Tokenizer, text: str) -> list[int]:
    """If the tokens give the text back, their probability cannot exceed the text's."""
    ids: list[int] = tokenizer.encode(text, add_special_tokens=False).ids
    if tokenizer.decode(ids, skip_special_tokens=False) != text:
        raise SystemExit("the tokenizer is lossy: its tokens do not decode to the same text")
    return ids


def require_causal(model: PreTrainedModel, window: torch.Tensor) -> None:
    for cut in {1, len(window) // 2, len(window) - 1} - {0}:
        altered = window.clone()
        altered[cut:] = (altered[cut:] + 1) % model.config.vocab_size
        plain, other = (model(it[None]).logits[0, :cut].log_softmax(1) for it in (window, altered))
        if (plain - other).abs().max() > 0.01:
            raise SystemExit("the model's predictions depend on tokens that come later")


def start() -> Callable[[bytes], bytes]:
    tokenizer = Tokenizer.from_file("output/tokenizer.json")
    tokenizer.no_truncation()
    tokenizer.no_padding()
    model = load_model()
    context = min(model.config.max_position_embeddings, MAX_CONTEXT)
    torch.set_grad_enabled(False)

    def answer(request: bytes) -> bytes:
        tokens = encode_without_loss(tokenizer, request.decode())
        if max(tokens) >= model.config.vocab_size:
            raise SystemExit("the tokenizer has more tokens than the model")
        ids = torch.tensor([0, *tokens], device=DEVICE)
        require_causal(model, ids[:context])
        # What pads the last window comes after all real tokens, and is not scored.
        padding = (0, -len(tokens) % context)
        inputs = torch.nn.functional.pad(ids[:-1], padding).view(-1, context)
        targets = torch.nn.functional.pad(ids[1:], padding, value=-100).view(-1, context)
        nats = 0.0
        for rows in torch.arange(len(inputs)).split(TOKENS_AT_ONCE // context):
            logits = model(inputs[rows], use_cache=False).logits.flatten(0, 1)
            loss = torch.nn.functional.cross_entropy(
                logits, targets[rows].flatten(), reduction="sum"
            )
            nats += loss.item()
        return struct.pack("<d", nats)

    return answer
