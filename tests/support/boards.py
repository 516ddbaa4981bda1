"""Enters a move on a game's board, as a person does by touch."""

from random import Random

from fewest import games

LAST_ROUND_CARDS = 8


def tap_tiles(person, layout, view):
    for place, (kind, way) in enumerate(zip(layout[::2], layout[1::2], strict=True)):
        known = view["cells"][place]["tile"]
        if not known:
            person.tap(f"source-{kind}")
        ways = view["orientations"]
        for _ in range((ways.index(way) - ways.index(known[1] if known else "n")) % len(ways)):
            person.tap(f"cell-{place}")


def tap_move(person, move, view):
    if "cells" in view:
        tap_tiles(person, move.replace("/", ""), view)
    else:
        for symbol in move:
            person.tap(f"letter-{symbol}" if symbol.isalpha() else f"source-{symbol}")
    person.tap("submit")


def shows_something_new(move, view):
    """Whether it is one of the first two moves, or is of another kind than the last."""
    history = view["history"]
    return len(history) < 2 or len(move) != len(history[-1]["move"])


def send_move(ask, table, move):
    """Plays through `ask(path, body)`, which is far quicker than the board."""
    ask(f"/api/tables/{table['id']}/moves", {"move": move, "version": table["version"]})


def tap_casino_move(person, move, view):
    verb, *cards = move.split()
    if verb == "draw":
        return person.tap(f"draw-{cards[0]}")
    if verb == "dispute":
        named = [t for t in view["window"]["takings"] if t["disputable"] and cards[0] in t["cards"]]
        return person.tap(named[-1]["dispute"].replace(" ", "-"))
    if verb in ("capture", "place"):
        person.tap(f"hand-{view['hand'].index(cards.pop(0))}")
    table = list(view["table"])
    for card in cards:
        place = table.index(card)
        table[place] = None
        person.tap(f"table-{place}")
    return person.tap("submit")


def waits_for_a_choice(view):
    """The page passes by itself when there is nothing to claim or dispute."""
    window = view["window"]
    return not window or window["claimable"] or any(t["disputable"] for t in window["takings"])


def skip_to_the_last_round(ask, table):
    """Plays SortingCasino through `ask(path, body)` until the stacks are nearly used up.

    A browser takes far longer to draw all of a game than the service takes to play it.
    """
    path, random = f"/api/tables/{table['id']}", Random(1)
    while min((view := table["view"])["stacks"].values()) > LAST_ROUND_CARDS:
        if table["seat"] in table["to_move"]:
            send_move(ask, table, games.bot("casino", "medium")(view, random))
        table = ask(path, None)
