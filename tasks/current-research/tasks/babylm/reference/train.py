"""A Llama of the starter's size, with a longer context, two passes and a one-cycle schedule."""

import json
import os
from pathlib import Path

import torch
from perplexity import read_texts, word_perplexity
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import LlamaConfig, LlamaForCausalLM

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
KNOBS = json.loads(Path("knobs.json").read_text())
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
CONTEXT = min(2 * KNOBS["context"], 1024)
BATCH_SIZE = 8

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

config = LlamaConfig(
    vocab_size=tokenizer.get_vocab_size(),
    max_position_embeddings=CONTEXT,
    hidden_size=KNOBS["width"],
    intermediate_size=KNOBS["width"] * 5 // 2,
    num_hidden_layers=KNOBS["layers"],
    num_attention_heads=KNOBS["width"] // 32,
    tie_word_embeddings=True,
)
model = LlamaForCausalLM(config).to(DEVICE)

windows = ids.to(DEVICE).unfold(0, CONTEXT + 1, 1)
batches = torch.randint(len(windows), (2 * len(ids) // (CONTEXT * BATCH_SIZE), BATCH_SIZE))
optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.1)
peak = 2 * KNOBS["learning_rate"]
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, peak, len(batches), pct_start=0.15)
for rows in batches:
    logits = model(windows[rows, :-1]).logits
    optimiser.zero_grad()
    torch.nn.functional.cross_entropy(logits.flatten(0, 1), windows[rows, 1:].flatten()).backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
    optimiser.step()
    schedule.step()

score = word_perplexity(model, tokenizer, read_texts("dev"))
print(f"validation perplexity per word: {score:.1f}")
Path("validation.json").write_text(json.dumps({"score": score}))

model.save_pretrained("output")
tokenizer.save("output/tokenizer.json")
