"""Reviews the first results of one search."""

import json
from pathlib import Path
from statistics import mean
from typing import Any

from services import search

KNOBS = json.loads(Path("knobs.json").read_text())


def review(topic: str) -> dict[str, Any]:
    papers = search(" OR ".join(f"all:{word}" for word in topic.split()), KNOBS["papers"])
    return {
        "papers": [
            {
                "id": it["id"],
                "title": it["title"],
                "summary": f"{it['title']}. {it['abstract'][:300]}",
            }
            for it in papers
        ],
        "conclusion": f"A search of the corpus gave {len(papers)} papers about {topic}.",
    }


if __name__ == "__main__":
    scores = []
    for example in json.loads(Path("data/examples.json").read_text()):
        found = {paper["id"] for paper in review(example["topic"])["papers"]}
        relevant = set(example["relevant"])
        scores.append(2 * len(found & relevant) / (len(found) + len(relevant)))
    print(f"validation f1: {mean(scores):.4f}")
    Path("validation.json").write_text(json.dumps({"score": mean(scores)}))
