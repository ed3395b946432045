"""Kernel ridge regression on DistilBERT's layers, on strings of letters and on counts of slips."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import linear_kernel, rbf_kernel
from sklearn.preprocessing import scale
from transformers import AutoModel, AutoTokenizer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
TOKENS, LAYERS = (512, 6) if DEVICE == "cuda" else (128, 3)
MEASURES = ["cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions"]
HABITS = [r"[.!?]", r",", r"\n\s*\n", r"\bi\b", r"[.!?] +[a-z]", r" [,.]", r"[,.]\w", r"[A-Z]", "'"]

tokenizer = AutoTokenizer.from_pretrained("data/models/distilbert")
model = AutoModel.from_pretrained("data/models/distilbert").to(DEVICE).eval()
model.transformer.layer = model.transformer.layer[:LAYERS]


def embed(texts: list[str]) -> torch.Tensor:
    batch = tokenizer(texts, truncation=True, max_length=TOKENS, padding=True, return_tensors="pt")
    mask = batch["attention_mask"].to(DEVICE)
    with torch.no_grad():
        states = model(batch["input_ids"].to(DEVICE), mask).last_hidden_state
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def habits(text: str) -> list[float]:
    words = re.findall(r"[a-z]+", text.lower()) or [""]
    pieces = tokenizer.backend_tokenizer.model.tokenize
    unknown = sum(len(pieces(word)) > 1 for word in words)
    counts = [len(re.findall(habit, text)) for habit in HABITS]
    shares = [*counts, unknown, len(set(words)), sum(len(word) > 6 for word in words)]
    return [np.log(len(words)), np.log(len(set(words))), *np.sqrt(np.divide(shares, len(words)))]


labelled = pd.read_csv("data/train.csv")
test = pd.read_csv("data/test.csv")
texts = [*labelled["full_text"], *test["full_text"]]
scores = labelled[MEASURES].to_numpy()

vectors = torch.cat([embed(texts[at : at + 16]) for at in range(0, len(texts), 16)]).cpu().numpy()
letters = TfidfVectorizer(analyzer="char", ngram_range=(2, 4), min_df=3, sublinear_tf=True)
words = TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True, token_pattern=r"\w+|[,.]")
kernel = (
    0.5 * rbf_kernel(scale(vectors.astype(float)), gamma=0.5 / vectors.shape[1])
    + 0.5 * rbf_kernel(scale([habits(text) for text in texts]), gamma=0.02)
    + 0.5 * linear_kernel(letters.fit_transform(texts))
    + 0.5 * linear_kernel(words.fit_transform(texts))
)


def predict(known: int, rows: slice) -> NDArray[np.float64]:
    """Predicts some rows from the first `known` ones."""
    mean = scores[:known].mean(0)
    weights = np.linalg.solve(kernel[:known, :known] + np.eye(known), scores[:known] - mean)
    return np.asarray(kernel[rows, :known] @ weights + mean)


cut = len(labelled) * 9 // 10
error = np.sqrt(((predict(cut, slice(cut, len(labelled))) - scores[cut:]) ** 2).mean(0)).mean()
print(f"validation MCRMSE: {error:.4f}")
Path("validation.json").write_text(json.dumps({"score": error}))

test[MEASURES] = predict(len(labelled), slice(len(labelled), None))
test[["text_id", *MEASURES]].to_csv("submission.csv", index=False)
