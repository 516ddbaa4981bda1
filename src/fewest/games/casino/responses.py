"""Claims, disputes and passes.

Anyone may respond while the window is open. It waits for all but the player who last played or
claimed, and closes once they have passed.
"""

from dataclasses import replace

from fewest.core.game import HOUSE
from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.games.casino import disputes
from fewest.games.casino.notation import CasinoMove
from fewest.games.casino.state import (
    Argument,
    Cards,
    Casino,
    Event,
    Taking,
    Window,
    Won,
    put,
    without,
)
from fewest.games.casino.turns import check_takeable, next_turn

_ALREADY_DISPUTED = {
    "capture": tr("That capture has already been disputed."),
    "claim": tr("That claim has already been disputed."),
}
_YOUR_OWN = {
    "capture": tr("You cannot dispute your own capture."),
    "claim": tr("You cannot dispute your own claim."),
}


def claim(state: Casino, window: Window, seat: int, move: CasinoMove) -> Casino:
    if seat == state.turn:
        raise Illegal(tr("You cannot claim with your own card."))
    check_takeable(window.played, move.cards, state.table)
    if returned := without(move.cards, window.claimable):
        raise Illegal(
            tr("{card} came back after a dispute, and cannot be claimed.", card=returned[0])
        )
    taking = Taking(len(state.log), seat, "claim", move.cards)
    won = tuple(Won(card, taking.number) for card in move.cards)
    return replace(
        state,
        table=without(state.table, move.cards),
        piles=put(state.piles, seat, state.piles[seat] + won),
        window=Window(
            window.played,
            without(window.claimable, move.cards),
            (*window.takings, taking),
            state.others(seat),
        ),
        log=(*state.log, Event(seat, str(move))),
    )


def disputable(window: Window, seat: int | None) -> list[Taking]:
    return [taking for taking in window.takings if taking.seat != seat and not taking.disputed]


def dispute_of(window: Window, seat: int, taking: Taking) -> CasinoMove:
    """The move by which the seat disputes this taking and no other.

    A card names its latest open taking. When later claims took copies of all the cards in an
    earlier claim, only a number can name the earlier one.
    """
    later = [other for other in disputable(window, seat) if other.number > taking.number]
    names = (card for card in _names(window, taking) if not any(card in t.cards for t in later))
    return CasinoMove("dispute", (next(names, str(window.takings.index(taking) + 1)),))


def standard_form(window: Window, seat: int, move: CasinoMove) -> CasinoMove:
    """Rewrites `dispute NUMBER` as `dispute CARD` wherever a card names the same taking."""
    for number, taking in enumerate(window.takings, 1):
        if number == move.taking_number and taking in disputable(window, seat):
            return dispute_of(window, seat, taking)
    return move


def _names(window: Window, taking: Taking) -> Cards:
    return (*taking.cards, window.played) if taking.verb == "capture" else taking.cards


def _takings_named(window: Window, seat: int, move: CasinoMove) -> list[Taking]:
    takings = list(window.takings)
    if number := move.taking_number:
        if number > len(takings):
            raise Illegal(
                tr("There is no capture or claim number {number} in this turn.", number=number)
            )
        return [takings[number - 1]]
    if move.cards:
        if not (named := [t for t in takings if move.cards[0] in _names(window, t)]):
            raise Illegal(tr("{card} was not taken in this turn.", card=move.cards[0]))
        return named
    if not takings:
        raise Illegal(tr("No card was taken in this turn, so there is nothing to dispute."))
    return ([taking for taking in takings if taking.seat != seat] or takings)[-1:]


def _disputed_taking(window: Window, seat: int, move: CasinoMove) -> Taking:
    meant = _takings_named(window, seat, move)
    if still_open := [taking for taking in meant if taking in disputable(window, seat)]:
        return still_open[-1]
    if meant[-1].disputed:
        raise Illegal(_ALREADY_DISPUTED[meant[-1].verb])
    raise Illegal(_YOUR_OWN[meant[-1].verb])


def dispute(state: Casino, window: Window, seat: int, move: CasinoMove) -> Casino:
    taking = _disputed_taking(window, seat, move)
    return disputes.begin(state, window, Argument(taking, seat), str(move))


def let_pass(state: Casino, window: Window, seat: int, move: CasinoMove) -> Casino:
    if seat not in window.waiting:
        raise Illegal(tr("The table is not waiting for you to pass."))
    waiting = without(window.waiting, [seat])
    state = replace(
        state, window=replace(window, waiting=waiting), log=(*state.log, Event(seat, str(move)))
    )
    return state if waiting else next_turn(state)


def expire(state: Casino) -> Casino:
    return next_turn(replace(state, log=(*state.log, Event(HOUSE, "expire"))))


RESPONSES = {"claim": claim, "dispute": dispute, "pass": let_pass}
