from fewest.play.tournaments.pairing import next_round
from fewest.play.tournaments.record import PairingResult, open_tournament


def field(format, count, rounds=None, table_size=2):
    return open_tournament(format, [f"p{n:02}" for n in range(count)], rounds, table_size)


def scored(tournament, score_of):
    for board, pairing in enumerate(tournament.rounds[-1], 1):
        if pairing.is_open:
            result = PairingResult(tuple(map(score_of, pairing.entrants)))
            tournament = tournament.with_result(len(tournament.rounds), board, result)
    return tournament


def played_out(tournament, score_of):
    while not tournament.is_over:
        tournament = scored(next_round(tournament), score_of)
    return tournament


def by_seed(entrant):
    return -int(entrant[1:])


def tables_of(played):
    return {frozenset(pairing.entrants) for pairing in played}
