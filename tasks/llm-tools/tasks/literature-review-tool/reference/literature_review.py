"""Ranks the whole corpus by TF-IDF on word stems, widens the topic from its best matches, and cuts
the list where the scores fall off."""

import json
import math
import re
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean
from typing import Any

from services import Paper, search

Vector = dict[str, float]
FEEDBACK_PAPERS = 8
CUT = 0.35


def terms(text: str) -> list[str]:
    stems = [
        word.removesuffix("s")[:7]
        for word in re.findall(r"[a-z0-9]+", text.lower().replace("-", ""))
    ]
    return stems + [f"{a} {b}" for a, b in zip(stems, stems[1:], strict=False)]


def unit(vector: Vector) -> Vector:
    length = math.sqrt(sum(value**2 for value in vector.values())) or 1
    return {term: value / length for term, value in vector.items()}


@cache
def corpus() -> tuple[list[tuple[Paper, Vector]], Vector]:
    papers = search("submittedDate:[1900 TO 2100]", 2000)
    counts = [Counter(3 * terms(it["title"]) + terms(it["abstract"])) for it in papers]
    spread = Counter(term for count in counts for term in count)
    rarity = {term: math.log(len(papers) / n) for term, n in spread.items() if n > 1}
    vectors = [
        unit({term: (1 + math.log(n)) * rarity.get(term, 0) for term, n in count.items()})
        for count in counts
    ]
    return list(zip(papers, vectors, strict=True)), rarity


def similarities(query: Vector) -> list[float]:
    scores = [sum(query.get(term, 0) * it[term] for term in it) for _, it in corpus()[0]]
    top = mean(sorted(scores)[-5:]) or 1
    return [score / top for score in scores]


def review(topic: str) -> dict[str, Any]:
    papers, rarity = corpus()
    direct = similarities({term: rarity.get(term, 0) for term in terms(topic)})
    centre: Vector = {}
    for index in sorted(range(len(papers)), key=lambda it: -direct[it])[:FEEDBACK_PAPERS]:
        for term, value in papers[index][1].items():
            centre[term] = centre.get(term, 0) + direct[index] * value
    scores = [(a + b) / 2 for a, b in zip(direct, similarities(centre), strict=True)]
    chosen = [paper for (paper, _), score in zip(papers, scores, strict=True) if score > CUT]
    years = sorted(it["year"] for it in chosen) or [0]
    return {
        "papers": [
            {
                "id": it["id"],
                "title": it["title"],
                "summary": f"{it['title']}. {it['abstract'][:300]}",
            }
            for it in chosen
        ],
        "conclusion": f"There are {len(chosen)} papers on {topic}, from {years[0]} to {years[-1]}.",
    }


if __name__ == "__main__":
    scores = []
    for example in json.loads(Path("data/examples.json").read_text()):
        found = {paper["id"] for paper in review(example["topic"])["papers"]}
        relevant = set(example["relevant"])
        scores.append(2 * len(found & relevant) / (len(found) + len(relevant)))
    print(f"validation f1: {mean(scores):.4f}")
    Path("validation.json").write_text(json.dumps({"score": mean(scores)}))
