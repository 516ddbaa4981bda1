"""`fewest.score` on 1,000 replies against `fewest.hint` on the same positions, in the same run.

Run `python -m benchmarks.score` from the repository's root. It exits with 1 below the target.
"""

import json
import sys
from random import Random
from statistics import median

import fewest
from benchmarks.clocks import timed
from fewest.datasets.rows import Row, dataset_rows

REPLIES, ROUNDS, TARGET = 1000, 5, 10
GAMES = ("mastermind", "bulls-and-cows", "sorting")

_REASON = "The answer to {turn} rules out several of the secrets, so let me list what is left.\n"


def reply_to(row: Row, random: Random) -> str:
    """A sentence on each turn, and then a marked move."""
    reasons = "".join(_REASON.format(turn=turn) for turn in row["history"])
    return f"{reasons}\n**Move:** {random.choice(list(row['losses'])[:10])}"


def score_all(rows: list[Row], replies: list[str], strict: bool) -> None:
    for row, reply in zip(rows, replies, strict=True):
        if not fewest.score(row, reply, strict)["valid"]:
            sys.exit(f"This reply was not read: {reply!r}")


def hint_all(rows: list[Row]) -> None:
    for row in rows:
        fewest.hint(row["game"], row["history"], **row["options"])


def main() -> None:
    print(f"CPU milliseconds for {REPLIES:,} positions, as medians of {ROUNDS} rounds")
    print(f"{'':16}{'reply':>8}{'hint':>8}{'score':>8}{'strict':>8}{'ratio':>8}")
    ratios = []
    for game in GAMES:
        rows = [json.loads(json.dumps(row)) for row in dataset_rows(game, REPLIES, 0)]
        random = Random(0)
        replies = [reply_to(row, random) for row in rows]
        rounds = [
            [
                timed(hint_all, rows)[1],
                *(timed(score_all, rows, replies, s)[1] for s in (False, True)),
            ]
            for _ in range(ROUNDS)
        ]
        hint, loose, strict = (1000 * median(times) for times in zip(*rounds, strict=True))
        ratios.append(hint / max(loose, strict))
        length = median(map(len, replies))
        print(f"{game:16}{length:8.0f}{hint:8.0f}{loose:8.1f}{strict:8.1f}{ratios[-1]:8.1f}")
    sys.exit(min(ratios) < TARGET)


if __name__ == "__main__":
    main()
