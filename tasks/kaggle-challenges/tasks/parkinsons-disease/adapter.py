"""Feeds the submitted predictor one month after another."""

import io
import json
from collections.abc import Callable

import pandas as pd
import train


def start() -> Callable[[bytes], bytes]:
    predict = train.fit()
    history: dict[str, str] = {}

    def answer(request: bytes) -> bytes:
        for name, text in json.loads(request).items():
            history[name] = history[name] + text.partition("\n")[2] if name in history else text
        tables = (
            pd.read_csv(io.StringIO(history[it])) for it in ("visits", "proteins", "peptides")
        )
        return predict(*tables)[["prediction_id", "rating"]].to_csv(index=False).encode()

    return answer
