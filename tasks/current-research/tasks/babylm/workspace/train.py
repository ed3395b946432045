"""A GPT-2 with random first weights, and a byte-level BPE tokenizer."""

import json
import os
from pathlib import Path

import torch
from perplexity import read_texts, word_perplexity
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import GPT2Config, GPT2LMHeadModel

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
KNOBS = json.loads(Path("knobs.json").read_text())
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"

texts = read_texts("train")
tokenizer = Tokenizer(models.BPE())
tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
tokenizer.decoder = decoders.ByteLevel()
trainer = trainers.BpeTrainer(
    vocab_size=KNOBS["vocabulary"],
    initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
    show_progress=False,
)
lines = [line for text in texts for line in text.splitlines(keepends=True)]
tokenizer.train_from_iterator(lines, trainer)
ids = torch.tensor([token for line in tokenizer.encode_batch(lines) for token in line.ids])

config = GPT2Config(
    vocab_size=tokenizer.get_vocab_size(),
    n_positions=KNOBS["context"],
    n_embd=KNOBS["width"],
    n_layer=KNOBS["layers"],
    n_head=KNOBS["width"] // 64,
    bos_token_id=None,
    eos_token_id=None,
)
model = GPT2LMHeadModel(config).to(DEVICE)

# Each block has one token more than the context, as the targets are the inputs moved on by one.
blocks = ids.unfold(0, KNOBS["context"] + 1, KNOBS["context"]).to(DEVICE)
optimiser = torch.optim.AdamW(model.parameters(), KNOBS["learning_rate"])
for _ in range(KNOBS["epochs"]):
    for rows in torch.randperm(len(blocks)).split(KNOBS["batch_size"]):
        logits = model(blocks[rows, :-1]).logits
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(
            logits.flatten(0, 1), blocks[rows, 1:].flatten()
        ).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()

score = word_perplexity(model, tokenizer, read_texts("dev"))
print(f"validation perplexity per word: {score:.1f}")
Path("validation.json").write_text(json.dumps({"score": score}))

model.save_pretrained("output")
tokenizer.save("output/tokenizer.json")
