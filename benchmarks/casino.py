"""How strong the SortingCasino bots are, and how fair and lively the decks.

Run `python -m benchmarks.casino`. Every game is seeded, so only the times vary between runs.
"""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean
from time import perf_counter

from fewest.core.game import HOUSE, Bot
from fewest.core.refusals import Unreadable
from fewest.games.casino.bots import BOTS, greedy
from fewest.games.casino.cards import ALGORITHMS, DECKS, SPECIALS
from fewest.games.casino.rules import CASINO

PLAYERS = {**BOTS, "greedy": greedy}


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    turns: int
    captures: int
    sweeps: int
    slowest: float


def play(bots: Sequence[Bot], seed: int, deck: str = "standard", cards: str = "") -> Result:
    """One game through the real rules. The deal depends on the seed alone."""
    state = CASINO.start({"deck": deck, "cards": cards}, len(bots))
    state = CASINO.play(state, HOUSE, CASINO.house_move(state, Random(seed)))
    randoms = [Random(f"{seed} {seat}") for seat in range(len(bots))]
    slowest = 0.0
    while waiting := CASINO.to_move(state):
        # Whoever sits next after the player responds first, so no seat is always the quickest.
        seat = min(waiting, key=lambda seat: (seat - state.turn) % len(bots))
        view, started = CASINO.view(state, seat), perf_counter()
        move = bots[seat](view, randoms[seat])
        slowest = max(slowest, perf_counter() - started)
        state = CASINO.play(state, seat, move)
    verbs = [event.move.split()[0] for event in state.log]
    captures = verbs.count("capture")
    turns = captures + verbs.count("place")
    scores = CASINO.scores(state)
    return Result(CASINO.winners(state), scores, turns, captures, sum(state.sweeps), slowest)


def wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% score interval for a share of wins."""
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)


def duel(one: str, other: str, games: int, first_seed: int = 0) -> str:
    """Each deal is played twice, with the seats swapped."""
    wins = losses = 0
    slowest = 0.0
    for number in range(games):
        seat = number % 2
        names = (other, one) if seat else (one, other)
        result = play([PLAYERS[name] for name in names], first_seed + number // 2)
        wins += result.winners == (seat,)
        losses += result.winners == (1 - seat,)
        slowest = max(slowest, result.slowest)
    low, high = wilson(wins, wins + losses)
    return (
        f"| {one} v {other} | {wins}–{losses}–{games - wins - losses} | "
        f"{wins / (wins + losses):.1%} | {low:.1%} to {high:.1%} | {slowest * 1000:.0f} ms |"
    )


def balance(player: str, deck: str, seats: int, games: int) -> str:
    """The same player in every seat. A shared win is split."""
    results = [play([PLAYERS[player]] * seats, seed, deck) for seed in range(games)]
    shares = (
        fmean((seat in result.winners) / len(result.winners) for result in results)
        for seat in range(seats)
    )
    turns = fmean(result.turns for result in results)
    return (
        f"| {deck} | {seats} {player} | {games} | {' '.join(f'{share:.0%}' for share in shares)} | "
        f"{turns:.0f} | {fmean(result.captures for result in results) / turns:.0%} | "
        f"{fmean(result.sweeps for result in results):.1f} |"
    )


def chosen_decks(count: int, games: int = 10) -> str:
    """How often four greedy players capture with each of many random choices of cards."""
    random, shares = Random(0), list[float]()
    while len(shares) < count:
        blue = random.sample(ALGORITHMS, random.choice([2, 3, 4, 6, 11, 16]))
        red = random.sample(SPECIALS, random.choice([2, 3, 4, 5, 9, 17]))
        with suppress(Unreadable):
            cards = ",".join(blue + red)
            results = [play([greedy] * 4, seed, cards=cards) for seed in range(games)]
            shares.append(sum(r.captures for r in results) / sum(r.turns for r in results))
    return (
        f"With {count} random choices of cards, {min(shares):.0%} to {max(shares):.0%} of the "
        f"turns capture, and {fmean(shares):.0%} on average."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games in the main duel")
    games = max(parser.parse_args().games, 20)

    print("| duel | won–lost–drawn | share of decided games | 95% interval | slowest move |")
    print("| --- | --- | --- | --- | --- |")
    print(duel("hard", "greedy", games), flush=True)
    print(duel("hard", "medium", games // 5), flush=True)
    print(duel("medium", "greedy", games), flush=True)
    print(duel("medium", "easy", games), flush=True)
    print("\n| deck | players | games | wins by seat | turns | turns that capture | sweeps |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for deck in DECKS:
        for seats in (2, 3, 4):
            print(balance("greedy", deck, seats, games), flush=True)
    for seats in (2, 3, 4):
        print(balance("hard", "standard", seats, games // 10), flush=True)
    print(f"\n{chosen_decks(games // 10)}")


if __name__ == "__main__":
    main()
