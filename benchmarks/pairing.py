"""Pairs a Swiss of 256, beside the library's bare matching: `python -m benchmarks.pairing`."""

from itertools import combinations
from random import Random
from statistics import median

import rustworkx

from benchmarks.clocks import timed
from fewest.core.limits import ENTRANTS
from fewest.play.tournaments.pairing import next_round
from fewest.play.tournaments.record import PairingResult, open_tournament


def bare_matching(random: Random) -> None:
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(ENTRANTS))
    graph.add_edges_from(
        [(*two, random.randrange(10**6)) for two in combinations(range(ENTRANTS), 2)]
    )
    rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def main() -> None:
    random = Random(1)
    peer = median(timed(bare_matching, random)[1] for _ in range(5))
    print(f"One bare matching of {ENTRANTS}, with random weights: {peer:.2f} s")
    for size in (2, 3, 4):
        tournament = open_tournament("swiss", list(map(str, range(ENTRANTS))), table_size=size)
        slowest = 0.0
        while not tournament.is_over:
            tournament, seconds = timed(next_round, tournament)
            slowest = max(slowest, seconds)
            for board, pairing in enumerate(tournament.rounds[-1], 1):
                result = PairingResult(tuple(random.randrange(4) for _ in pairing.entrants))
                tournament = tournament.with_result(len(tournament.rounds), board, result)
        rematches = sum(times - 1 for times in tournament.meetings.values()) // 2
        print(
            f"Tables of {size}: the slowest of {len(tournament.rounds)} rounds took "
            f"{slowest:.2f} s, {slowest / peer:.1f} times that; {rematches} rematches"
        )


if __name__ == "__main__":
    main()
