"""The native vector environments against `SyncVectorEnv`, on the same episodes in the same run.

Run `python -m benchmarks.envs` from the repository's root. It exits with 1 below the target.
"""

import sys
from statistics import median
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

import fewest.envs  # noqa: F401
from benchmarks.clocks import timed

GAMES, TARGET = 1024, 30
ROUNDS, STEPS = 5, 24

BOARDS: dict[str, tuple[str, dict[str, Any]]] = {
    "Mastermind": ("Mastermind", {}),
    "Bulls and Cows": ("Mastermind", {"digits": 4}),
    "8 pegs, 10 colours": ("Mastermind", {"pegs": 8, "colours": 10}),
    "Sorting": ("Sorting", {}),
    "Sorting, 10 columns": ("Sorting", {"columns": 10}),
}


def compare(name: str, options: dict[str, Any]) -> list[tuple[float, float]]:
    """For each round, the seconds of a step in turn and of a native one, autoresets included."""
    pair = [
        gymnasium.make_vec(f"fewest/{name}-v0", GAMES, vectorization_mode=mode, **options)
        for mode in ("sync", "vector_entry_point")
    ]
    infos, random, rounds = (
        [envs.reset(seed=1) for envs in pair][-1][1],
        np.random.default_rng(1),
        [],
    )
    for _ in range(ROUNDS):
        seconds = np.zeros(2)
        for _ in range(STEPS):
            masks = infos["action_mask"]
            actions = (masks * (1 + random.random(masks.shape, np.float32))).argmax(axis=1)
            # Step by step in turn, so each finds the caches cold, as it would after a policy.
            results, times = zip(*(timed(envs.step, actions) for envs in pair), strict=True)
            if not data_equivalence(results[0], results[1], exact=True):
                sys.exit(f"The episodes of {name} with {options} differ.")
            infos, seconds = results[-1][-1], seconds + times
        rounds.append((seconds[0] / STEPS, seconds[1] / STEPS))
    return rounds


def main() -> None:
    print(f"A step of {GAMES:,} environments; medians of {ROUNDS} rounds of {STEPS} steps.")
    slowest = float("inf")
    for title, (name, options) in BOARDS.items():
        rounds = compare(name, options)
        in_turn, native = map(median, zip(*rounds, strict=True))
        ratios = [slow / quick for slow, quick in rounds]
        slowest = min(slowest, median(ratios))
        print(
            f"{title}: SyncVectorEnv {1000 * in_turn:.1f} ms, native {1000 * native:.2f} ms, "
            f"{median(ratios):.0f} times as fast ({min(ratios):.0f} to {max(ratios):.0f})"
        )
    sys.exit(int(slowest < TARGET))


if __name__ == "__main__":
    main()
