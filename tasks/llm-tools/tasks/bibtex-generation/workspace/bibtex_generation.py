"""Cites the first search result for each sentence that is long enough."""

import json
import re
from pathlib import Path
from statistics import mean

from services import Paper, search

KNOBS = json.loads(Path("knobs.json").read_text())


def choose(sentences: list[str]) -> list[Paper | None]:
    chosen = []
    for sentence in sentences:
        words = re.findall(r"\w+", sentence)
        found = search(" OR ".join(f"all:{word}" for word in words), 1)
        chosen.append(found[0] if found and len(words) >= KNOBS["fewest_words"] else None)
    return chosen


def entry(key: str, paper: Paper) -> str:
    fields = {
        "title": paper["title"],
        "author": " and ".join(paper["authors"]),
        "year": paper["year"],
    }
    lines = [f"  {name} = {{{value}}}" for name, value in fields.items()]
    return f"@article{{{key},\n" + ",\n".join(lines) + "\n}\n"


def cite(paragraph: str) -> dict[str, str]:
    sentences = re.split(r"(?<=\.) (?=[A-Z])", paragraph)
    entries = []
    for index, paper in enumerate(choose(sentences)):
        if paper:
            entries.append(entry(f"paper{index}", paper))
            sentences[index] = f"{sentences[index][:-1]}~\\cite{{paper{index}}}."
    return {"text": " ".join(sentences), "bibtex": "\n".join(entries)}


if __name__ == "__main__":
    scores = []
    for example in json.loads(Path("data/examples.json").read_text()):
        chosen = choose([it["sentence"] for it in example])
        found = {(index, it["title"]) for index, it in enumerate(chosen) if it}
        wanted = {(index, it["cites"]) for index, it in enumerate(example) if it["cites"]}
        scores.append(2 * len(found & wanted) / (len(found) + len(wanted)))
    print(f"validation f1: {mean(scores):.4f}")
    Path("validation.json").write_text(json.dumps({"score": mean(scores)}))
