"""A move names its cards one action at a time, since any set of them can be taken.

An observation is rows of counts, with a column for each card, and then single numbers. Seats are
listed from the observer's own, so that one policy can play them all.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from fewest.agents.encoding import Draft, Encoding, IntArray, Mask
from fewest.core.game import View
from fewest.core.options import Options
from fewest.core.refusals import Illegal
from fewest.games.casino.cards import CARDS
from fewest.games.casino.chosen_cards import deck_of
from fewest.games.casino.notation import CasinoMove, read_move
from fewest.games.casino.state import SWEEP_POINTS, opposite, without
from fewest.games.casino.turns import HAND_SIZE

DONE, DISPUTE, PASS = "done", "dispute", "pass"
DRAWS = ("draw blue", "draw red")
NAMES = (*CARDS, DONE, DISPUTE, PASS, *DRAWS)

_ACTION = {name: action for action, name in enumerate(NAMES)}
_PHASES = ("play", "respond", "draw")
_SHARED_ROWS = 6


class CasinoEncoding(Encoding):
    names = NAMES

    def __init__(self, options: Options, by_piece: bool | None) -> None:
        deck, seats = deck_of(options), int(options["players"])
        self.seats, cards = seats, deck.blue + deck.red
        counts = [max(map(cards.count, cards))] * len(CARDS) * (_SHARED_ROWS + 2 * seats)
        game = [1] * (len(_PHASES) + 1) + [len(deck.blue), len(deck.red)]
        seat = [HAND_SIZE, HAND_SIZE, len(cards), (1 + SWEEP_POINTS) * len(cards), 1, 1, 1]
        self.upper_bounds = np.array(counts + game + seat * seats, np.int16)

    def observe(self, view: View, draft: Draft) -> IntArray:
        window, named = view["window"] or {}, [NAMES[action] for action in draft]
        played, chosen = ([window["played"]], named) if window else (named[:1], named[1:])
        count = len(view["scores"])
        seats = [(view["seat"] + step) % count for step in range(count)]
        open_takings = [taking for taking in window.get("takings", ()) if not taking["disputed"]]
        rows = [
            view["hand"],
            view["table"],
            played,
            [card for card in chosen if card in CARDS],
            window.get("claimable", ()),
            view.get("valid", {}).get(played[0], ()) if played else (),
            *(view["piles"][seat] for seat in seats),
            *([c for t in open_takings if t["seat"] == seat for c in t["cards"]] for seat in seats),
        ]
        numbers = [view["phase"] == phase for phase in _PHASES]
        numbers += [DISPUTE in named, view["stacks"]["blue"], view["stacks"]["red"]]
        for seat in seats:
            backs = view["backs"][seat]
            numbers += [backs.count("blue"), backs.count("red")]
            numbers += [view["sweeps"][seat], view["scores"][seat]]
            numbers += [seat == view["lead"], seat == view["turn"]]
            numbers += [seat in window.get("waiting", ())]
        counts = [_counts(row)[: len(CARDS)] for row in rows]
        return np.concatenate([*counts, numbers]).astype(np.int16)

    def mask(self, view: View, draft: Draft) -> Mask:
        return (_counts(_choices(view, [NAMES[action] for action in draft])) > 0).astype(np.int8)

    def move(self, view: View, draft: Draft) -> str | None:
        *earlier, last = (NAMES[action] for action in draft)
        if earlier == [DISPUTE]:
            return DISPUTE if last == DONE else f"{DISPUTE} {last}"
        if last != DONE:
            return last if last in (PASS, *DRAWS) else None
        verb = "claim" if view["window"] else "capture" if earlier[1:] else "place"
        return str(CasinoMove(verb, tuple(earlier)))

    def actions_for(self, move: str) -> list[int]:
        verb, cards = read = read_move(move)
        if read.taking_number:
            raise Illegal("No action names that taking until the later ones are disputed.")
        if verb == DISPUTE:
            return [_ACTION[DISPUTE], _ACTION[cards[0] if cards else DONE]]
        return [_ACTION[name] for name in ([move] if move in _ACTION else [*cards, DONE])]

    def reward(self, view: View, won: bool) -> float:
        if len(set(view["scores"])) == 1:
            return 0.0
        return 1.0 if won else -1.0


def _counts(names: Iterable[str]) -> IntArray:
    return np.bincount(np.array([_ACTION[name] for name in names], int), minlength=len(NAMES))


def _choices(view: View, named: list[str]) -> Sequence[str]:
    if view["phase"] == "draw":
        return DRAWS
    if not (window := view["window"]):
        if not named:
            return list(view["hand"])
        return [DONE, *without(opposite(named[0], view["table"]), named[1:])]
    disputes = _disputes(window, view["seat"])
    if named == [DISPUTE]:
        return disputes
    claims = without(tuple(window["claimable"]), named)
    return [DONE, *claims] if named else [PASS, *claims, *([DISPUTE] if disputes else [])]


def _disputes(window: View, seat: int) -> list[str]:
    """List the cards that name a disputable taking, and `done` if the latest is disputable."""
    theirs = [taking for taking in window["takings"] if taking["seat"] != seat]
    names = [DONE] if theirs and theirs[-1]["disputable"] else []
    for taking in theirs:
        if taking["disputable"]:
            names += taking["cards"] + [window["played"]] * (taking["kind"] == "capture")
    return names
