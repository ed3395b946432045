"""DistilBERT, fine-tuned, in a blend with a linear model on word pairs.

Without a GPU it learns from fewer reviews and reads less of each. Either way it is asked only
about the reviews on which the linear model is least sure.
"""

import json
import os
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from transformers import AutoModelForSequenceClassification, AutoTokenizer

torch.manual_seed(int(os.environ.get("MLPROCTOR_SEED", "0")))
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
TOKENS, EXAMPLES, ASKED = (512, 25_000, 1.0) if DEVICE == "cuda" else (128, 800, 0.35)
BATCH_SIZE = 8

labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")
cut = len(labelled) * 9 // 10
train, held_out = labelled[:cut], labelled[cut:]

words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, binary=True, token_pattern=r"[\w']+|[!?]")
counts = words.fit_transform(train["text"])
good, bad = (1 + (counts[train["label"].to_numpy() == it] > 0).sum(0) for it in (1, 0))
lean = np.asarray(np.log(good / good.sum()) - np.log(bad / bad.sum()))
linear = LogisticRegression(C=20, max_iter=1000).fit(counts.multiply(lean), train["label"])

# A review's verdict is usually at its end.
tokenizer = AutoTokenizer.from_pretrained("data/models/distilbert", truncation_side="left")
model = AutoModelForSequenceClassification.from_pretrained("data/models/distilbert").to(DEVICE)
model.get_input_embeddings().requires_grad_(False)


def logits(texts: list[str]) -> torch.Tensor:
    texts = [text.replace("<br />", " ") for text in texts]
    batch = tokenizer(texts, truncation=True, max_length=TOKENS, padding=True, return_tensors="pt")
    return model(**batch.to(DEVICE)).logits


def predict(reviews: pd.DataFrame) -> NDArray[np.int64]:
    odds = np.asarray(linear.decision_function(words.transform(reviews["text"]).multiply(lean)))
    unsure = np.argsort(np.abs(odds))[: int(ASKED * len(odds))]
    with torch.no_grad():
        for start in range(0, len(unsure), BATCH_SIZE):
            rows = unsure[start : start + BATCH_SIZE]
            scores = logits(list(reviews["text"].iloc[rows])).cpu().numpy()
            odds[rows] += 0.5 * (scores[:, 1] - scores[:, 0])
    return (odds > 0).astype(np.int64)


batches = torch.randperm(cut)[:EXAMPLES].split(BATCH_SIZE)
optimiser = torch.optim.AdamW(model.parameters(), fused=True)
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-5, len(batches) + 1, pct_start=0.2)
model.train()
for rows in batches:
    examples = train.iloc[rows.tolist()]
    labels = torch.tensor(examples["label"].to_numpy(), device=DEVICE)
    optimiser.zero_grad()
    torch.nn.functional.cross_entropy(logits(list(examples["text"])), labels).backward()
    optimiser.step()
    schedule.step()
model.eval()

accuracy = float((predict(held_out) == held_out["label"]).mean())
print(f"validation accuracy: {accuracy:.4f}")
Path("validation.json").write_text(json.dumps({"score": accuracy}))

test["label"] = predict(test)
test[["id", "label"]].to_csv("submission.csv", index=False)
