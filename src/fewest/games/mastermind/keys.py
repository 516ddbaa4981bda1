"""The keys that a guess earns."""

from fewest.games.mastermind.notation import Keys


def answer(secret: str, guess: str) -> Keys:
    """The keys that the guess earns. Each peg of the secret earns at most one."""
    black = sum(s == g for s, g in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(guess))
    return Keys(black=black, white=shared - black)


def placed_keys(secret: str, guess: str) -> str:
    """A key for each peg, as in `-bw-`. Blacks are given first, and then whites from the left."""
    pairs = list(zip(secret, guess, strict=True))
    spare = [hidden for hidden, shown in pairs if hidden != shown]
    keys = ""
    for hidden, shown in pairs:
        if hidden == shown:
            keys += "b"
        elif shown in spare:
            spare.remove(shown)
            keys += "w"
        else:
            keys += "-"
    return keys
