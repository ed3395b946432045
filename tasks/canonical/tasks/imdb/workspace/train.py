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

tokenizer = AutoTokenizer.from_pretrained("data/models/distilbert")
word_vectors = AutoModel.from_pretrained("data/models/distilbert").get_input_embeddings().weight


def embed(reviews: pd.DataFrame) -> torch.Tensor:
    tokens = tokenizer(list(reviews["text"]), truncation=True, max_length=KNOBS["max_tokens"])
    return torch.stack([word_vectors.data[ids].mean(0) for ids in tokens["input_ids"]]).to(DEVICE)


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")
features = embed(labelled)
centre, spread = features.mean(0), features.std(0)
features = (features - centre) / spread
labels = torch.tensor(labelled["label"].to_numpy(), device=DEVICE)
# The rows are in no order, so the last tenth is a fair validation set.
cut = len(labelled) * 9 // 10

model = nn.Linear(features.shape[1], 2).to(DEVICE)
optimiser = torch.optim.AdamW(model.parameters(), KNOBS["learning_rate"])
for _ in range(KNOBS["epochs"]):
    for rows in torch.randperm(cut).split(KNOBS["batch_size"]):
        optimiser.zero_grad()
        nn.functional.cross_entropy(model(features[rows]), labels[rows]).backward()
        optimiser.step()

accuracy = (model(features[cut:]).argmax(1) == labels[cut:]).float().mean().item()
print(f"validation accuracy: {accuracy:.4f}")
Path("validation.json").write_text(json.dumps({"score": accuracy}))

test["label"] = model((embed(test) - centre) / spread).argmax(1).cpu().numpy()
test[["id", "label"]].to_csv("submission.csv", index=False)
