"""Short ways to come by points, and to read them."""

from contextlib import contextmanager

from fewest.store import engines, points


@contextmanager
def transaction(database):
    engine = engines.engine_for(engines.locate(str(database)))
    try:
        with engine.connect() as connection, engines.writing(connection):
            yield connection
    finally:
        engine.dispose()


def grant(database, player_id, amount):
    with transaction(database) as connection:
        points.earn(connection, [player_id], amount, None)


def read(person, path):
    reply = person.http.get(f"/api/{path}", headers=person.headers)
    assert reply.status_code == 200, reply.text
    return reply.json()


def balances(*people):
    return [read(person, "me/rewards")["balance"] for person in people]


def duel(host, guest, host_guesses=1, guest_guesses=2, **options):
    """A Mastermind match of two games, in which each needs so many guesses."""
    table = guest.join(host.open("mastermind", "me", "open", games=2, **options))
    table = guest.play(host.play(table, "1234"), *["6666"] * (guest_guesses - 1), "1234")
    return host.play(guest.play(table, "1234"), *["6666"] * (host_guesses - 1), "1234")


def race(hider, *racers):
    """A race for the code 1234, ready for its first guesses."""
    table = hider.open("mastermind", "me", *["open"] * len(racers))
    for racer in racers:
        table = racer.join(table)
    return hider.play(table, "1234")
