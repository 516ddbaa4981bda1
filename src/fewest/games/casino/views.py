"""What one seat sees of SortingCasino: its own hand, the backs of the rest, and all open play."""

from fewest.core.game import View
from fewest.games.casino.cards import CARDS, holds, reason
from fewest.games.casino.disputes import moves_in
from fewest.games.casino.responses import disputable, dispute_of
from fewest.games.casino.state import (
    SWEEP_POINTS,
    Argument,
    Casino,
    Event,
    Taking,
    Verdict,
    Window,
    captures,
    pairing,
)
from fewest.games.casino.turns import HAND_SIZE


def view(state: Casino, seat: int | None) -> View:
    hand = () if seat is None else state.hands[seat]
    window = state.window
    seen = {
        "game": "casino",
        "options": dict(state.options),
        "seat": seat,
        "phase": state.phase,
        "lead": state.lead,
        "turn": state.turn,
        "hand": list(hand),
        "table": list(state.table),
        "backs": [sorted(CARDS[card].colour for card in cards) for cards in state.hands],
        "stacks": {"blue": len(state.blue), "red": len(state.red)},
        "piles": [[won.card for won in pile] for pile in state.piles],
        "sweeps": list(state.sweeps),
        "sweep_points": SWEEP_POINTS,
        "scores": list(state.scores),
        "out": [leaver for leaver, _ in state.exits],
        "draws_left": HAND_SIZE - len(state.hands[state.turn]) if state.phase == "draw" else 0,
        "window": window and _window(state, window, seat),
        "log": [_event(event, bool(state.options["argue"])) for event in state.log],
    }
    if state.options["guided"]:
        playable = [window.played] if window else hand
        seen["valid"] = {card: list(captures(card, state.table)) for card in playable}
    return seen


def _window(state: Casino, window: Window, seat: int | None) -> View:
    argument = window.argument
    responder = None if argument else seat
    seen = {
        "played": window.played,
        "seconds": state.seconds,
        "claimable": [] if responder in (None, state.turn) else list(window.claimable),
        "takings": [_taking(window, responder, taking) for taking in window.takings],
        "waiting": [argument.waits_for] if argument else list(window.waiting),
    }
    if argument:
        seen["argument"] = _argument(argument) | {
            "taking": window.takings.index(argument.taking),
            "insisted": argument.insisted,
            "moves": list(moves_in(argument, seat)),
        }
    return seen


def _argument(argument: Argument) -> View:
    return {"by": argument.disputer, "against": argument.taking.seat, "kind": argument.taking.verb}


def _taking(window: Window, seat: int | None, taking: Taking) -> View:
    move = None
    if seat is not None and taking in disputable(window, seat):
        move = str(dispute_of(window, seat, taking))
    return {
        "seat": taking.seat,
        "kind": taking.verb,
        "cards": list(taking.cards),
        "sweep": taking.sweep,
        "disputed": taking.disputed,
        "disputable": move is not None,
        "dispute": move,
    }


def _event(event: Event, is_argued: bool) -> View:
    seen: View = {"seat": event.seat, "move": event.move}
    if event.sweep:
        seen["sweep"] = True
    if event.verdict:
        seen["verdict"] = _verdict(event.verdict)
        if is_argued:
            seen["verdict"] |= {"by": event.verdict.disputer, "conceded": event.verdict.conceded}
    if event.argument:
        seen["argument"] = _argument(event.argument)
    return seen


def _verdict(verdict: Verdict) -> View:
    pairings = [pairing(verdict.played, card) for card in dict.fromkeys(verdict.taking.cards)]
    return {
        "against": verdict.taking.seat,
        "kind": verdict.taking.verb,
        "upheld": verdict.upheld,
        "returned": list(verdict.returned),
        "paid": verdict.paid,
        "sweep_void": verdict.voids_sweep,
        "reasons": [
            {
                "algorithm": algorithm,
                "special": special,
                "holds": holds(algorithm, special),
                "why": reason(algorithm, special),
            }
            for algorithm, special in pairings
        ],
    }
