"""A linear layer on the mean of DistilBERT's word vectors."""

import json
import os
from pathlib import Path

import pandas as pd
import torch
from torch import nn
from transformers import AutoModel, AutoTokenizer

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
KNOBS = json.loads(Path("knobs.json").read_text())
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
MEASURES = ["cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions"]

tokenizer = AutoTokenizer.from_pretrained("data/models/distilbert")
word_vectors = AutoModel.from_pretrained("data/models/distilbert").get_input_embeddings().weight


def embed(essays: pd.DataFrame) -> torch.Tensor:
    tokens = tokenizer(list(essays["full_text"]), truncation=True, max_length=KNOBS["max_tokens"])
    return torch.stack([word_vectors.data[ids].mean(0) for ids in tokens["input_ids"]]).to(DEVICE)


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")
features = embed(labelled)
centre, spread = features.mean(0), features.std(0)
features = (features - centre) / spread
scores = torch.tensor(labelled[MEASURES].to_numpy(), dtype=torch.float32, device=DEVICE)
# The rows are in no order, so the last tenth is a fair validation set.
cut = len(labelled) * 9 // 10

model = nn.Linear(features.shape[1], len(MEASURES)).to(DEVICE)
nn.init.zeros_(model.weight)
model.bias.data = scores[:cut].mean(0)
optimiser = torch.optim.AdamW(model.parameters(), KNOBS["learning_rate"])
for _ in range(KNOBS["epochs"]):
    for rows in torch.randperm(cut).split(KNOBS["batch_size"]):
        optimiser.zero_grad()
        nn.functional.mse_loss(model(features[rows]), scores[rows]).backward()
        optimiser.step()

error = (model(features[cut:]) - scores[cut:]).square().mean(0).sqrt().mean().item()
print(f"validation MCRMSE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[MEASURES] = model((embed(test) - centre) / spread).detach().cpu().numpy()
test[["text_id", *MEASURES]].to_csv("submission.csv", index=False)
