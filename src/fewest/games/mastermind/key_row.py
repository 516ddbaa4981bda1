"""An answer as the keys that a picture draws for it."""

from fewest.games.mastermind.notation import read_keys


def key_row(answer: str, pegs: int) -> str:
    """A letter for each hole, as in `bww-`. Placed keys keep their order, and others are sorted."""
    if answer[:1].isdecimal():
        black, white = read_keys(answer)
        answer = "b" * black + "w" * white
    return answer.ljust(pegs, "-")
