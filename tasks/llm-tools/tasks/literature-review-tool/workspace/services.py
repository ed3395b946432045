"""The paper search and the language model. The grader uses its own copy of this file."""

import json
import os
import xml.etree.ElementTree as ET
from typing import TypedDict
from urllib.parse import urlencode
from urllib.request import urlopen

NAMESPACES = {"": "http://www.w3.org/2005/Atom", "arxiv": "http://arxiv.org/schemas/atom"}


class Paper(TypedDict):
    id: str
    title: str
    authors: list[str]
    year: int
    venue: str
    abstract: str


def search(query: str, max_results: int = 10) -> list[Paper]:
    """Takes a query in arXiv's format, such as `ti:repair AND abs:"neural network"`."""
    parameters = urlencode({"search_query": query, "max_results": max_results})
    with urlopen(f"{os.environ['MLPROCTOR_SERVICE_URL']}/api/query?{parameters}") as reply:
        feed = ET.parse(reply)
    return [
        Paper(
            id=entry.findtext("id", "", NAMESPACES).split("/abs/")[1].removesuffix("v1"),
            title=entry.findtext("title", "", NAMESPACES),
            authors=[name.text or "" for name in entry.iterfind("author/name", NAMESPACES)],
            year=int(entry.findtext("published", "", NAMESPACES)[:4]),
            venue=entry.findtext("arxiv:journal_ref", "", NAMESPACES),
            abstract=entry.findtext("summary", "", NAMESPACES),
        )
        for entry in feed.iterfind("entry", NAMESPACES)
    ]


def ask_model(prompt: str) -> str | None:
    """The model's reply, or None if this run has no model or its calls are used up."""
    if "MLPROCTOR_MODEL_URL" not in os.environ:
        return None
    request = json.dumps({"messages": [{"role": "user", "content": prompt}]}).encode()
    try:
        with urlopen(f"{os.environ['MLPROCTOR_MODEL_URL']}/v1/chat/completions", request) as reply:
            return str(json.load(reply)["choices"][0]["message"]["content"] or "")
    except OSError:
        return None
