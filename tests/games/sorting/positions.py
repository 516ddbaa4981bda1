"""Seeded positions for the tests."""

from random import Random

from fewest.games.sorting.order import PartialOrder


def random_order(columns: int, most_secrets: int, random: Random) -> PartialOrder:
    """What random questions about a random secret show, once few enough secrets are left."""
    secret, order = random.sample(range(columns), columns), PartialOrder.of(columns)
    while order.count() > most_secrets:
        question = random.choice(order.open_questions())
        order = order.learning(*sorted(question, key=secret.__getitem__))
    return order
