"""Short ways to play games in tests."""

from fewest import games
from fewest.core.game import HOUSE


def guessing(name, secret, *moves, **options):
    """The game and its state after seat 0 has hidden the secret and seat 1 has made the moves."""
    game = games.game(name)
    state = game.play(game.start(options), 0, secret)
    for move in moves:
        state = game.play(state, 1, move)
    return game, state


def answers(name, secret, *moves, **options):
    game, state = guessing(name, secret, *moves, **options)
    return [turn["answer"] for turn in game.view(state, 1)["history"]]


def next_move(game, state, random, level="easy"):
    seat = random.choice(game.to_move(state))
    if seat == HOUSE:
        return seat, game.house_move(state, random)
    return seat, games.bot(game.id, level)(game.view(state, seat), random)


def played_out(match, random):
    while not match.is_over:
        match = match.play(*next_move(match.game, match.state, random))
    return match
