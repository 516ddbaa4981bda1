"""Settling a dispute: at once by the referee or, with `argue`, by the two players if they can.

In an argument the game waits first for the player who took the cards, who concedes or insists. It
then waits for the disputer, who concedes or calls the referee. The one who is not waited for may
concede at any time, and may call the referee once the taker has insisted.
"""

from dataclasses import replace

from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.games.casino.state import (
    Argument,
    Casino,
    Event,
    Verdict,
    Window,
    Won,
    captures,
    put,
    without,
)

VERBS = ("concede", "insist", "referee")


def begin(state: Casino, window: Window, dispute: Argument, move: str) -> Casino:
    if not state.options["argue"]:
        return _settle(state, window, dispute, Event(dispute.disputer, move))
    log = (*state.log, Event(dispute.disputer, move, argument=dispute))
    return replace(state, phase="argue", window=replace(window, argument=dispute), log=log)


def moves_in(argument: Argument, seat: int | None) -> tuple[str, ...]:
    """What the seat may say now. The second move, if there is one, stands its ground."""
    if seat not in (argument.taking.seat, argument.disputer):
        return ()
    if argument.insisted:
        return ("concede", "referee")
    return ("concede",) if seat == argument.disputer else ("concede", "insist")


def check_move(argument: Argument, seat: int, move: str) -> None:
    if not (moves := moves_in(argument, seat)):
        raise Illegal(tr("Two other players are settling a dispute. Wait until they have."))
    if move not in moves:
        # Translators: here and in the next, the moves are typed in English.
        reasons = {
            "insist": tr("It is time to answer the dispute: concede or insist."),
            "referee": tr("It is time to settle the dispute: concede or referee."),
            "concede": tr("The other player answers your dispute first. You can only concede."),
        }
        raise Illegal(reasons[moves[-1]])


def answer(state: Casino, window: Window, argument: Argument, seat: int, move: str) -> Casino:
    """Plays a checked move. When the house lets time expire, the referee rules."""
    if move != "insist":
        return _settle(state, window, argument, Event(seat, move))
    window = replace(window, argument=argument._replace(insisted=True))
    return replace(state, window=window, log=(*state.log, Event(seat, move)))


def _settle(state: Casino, window: Window, dispute: Argument, event: Event) -> Casino:
    """Whoever concedes loses, right or wrong. Only cards that were wrongly taken ever go back."""
    taking, disputer = dispute.taking, dispute.disputer
    conceded = event.seat if event.move == "concede" else None
    valid = captures(window.played, taking.cards)
    wrong = without(taking.cards, valid)
    upheld = bool(wrong) if conceded is None else conceded == taking.seat
    returned = wrong if upheld else ()
    if upheld and not valid and taking.verb == "capture":
        returned += (window.played,)

    piles = state.piles
    for won in (Won(card, taking.number) for card in returned):
        holder = next(place for place, pile in enumerate(piles) if won in pile)
        piles = put(piles, holder, without(piles[holder], [won]))
    winner, loser = (disputer, taking.seat) if upheld else (taking.seat, disputer)
    payment = piles[loser][-1:]
    piles = put(put(piles, loser, piles[loser][:-1]), winner, piles[winner] + payment)

    paid = payment[0].card if payment else None
    verdict = Verdict(taking, window.played, upheld, returned, paid, disputer, conceded)
    takings = put(window.takings, window.takings.index(taking), taking._replace(disputed=True))
    return replace(
        state,
        phase="respond",
        table=state.table + returned,
        piles=piles,
        sweeps=put(state.sweeps, taking.seat, state.sweeps[taking.seat] - verdict.voids_sweep),
        window=replace(window, takings=takings, argument=None),
        log=(*state.log, event._replace(verdict=verdict)),
    )
