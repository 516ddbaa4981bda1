"""Times reviews in whichever Fewest it imports. `benchmarks.coach` runs it once for each version.

It reads a JSON list of games, and prints a JSON list of what each review took.
"""

import json
import sys
from time import perf_counter, process_time
from typing import Any, NamedTuple

import fewest


class TimedReview(NamedTuple):
    seconds: float
    cpu_seconds: float
    exact: bool
    refused: bool


def time_review(game: str, options: dict[str, Any], secret: str, moves: list[str]) -> TimedReview:
    began, cpu_before = perf_counter(), process_time()
    try:
        exact, refused = fewest.review(game, secret, moves, **options).exact, False
    except fewest.Refusal:
        exact, refused = False, True
    return TimedReview(perf_counter() - began, process_time() - cpu_before, exact, refused)


if __name__ == "__main__":
    print(json.dumps([time_review(*game) for game in json.load(sys.stdin)]))
