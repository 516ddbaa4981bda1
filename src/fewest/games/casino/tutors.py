"""Exercises at the card table: make a capture, or respond to one. The referee's table judges."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from fewest.core.messages import joined, tr, trn
from fewest.games.casino.cards import CARDS, holds, reason
from fewest.games.casino.notation import CasinoMove, read_move
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import Casino, captures, pairing
from fewest.learn.scene import OffMethod, Scene, only_move

LEARNER, RIVAL = 0, 1

_RIVAL_HOLDS = "bubble-sort"
"""Never seen or played: with a card still in hand, the round does not end."""


def laid_out(hand: Iterable[str], table: Iterable[str], turn: int = LEARNER) -> Casino:
    """The seat whose turn it is holds that hand."""
    hands = (tuple(hand), (_RIVAL_HOLDS,)) if turn == LEARNER else ((), (*hand, _RIVAL_HOLDS))
    start = CASINO.start(CASINO.settle({"window": 0}))
    return replace(start, phase="play", turn=turn, hands=hands, table=tuple(table))


def _shuffled(cards: str, random: Random) -> list[str]:
    return random.sample(cards.split(), len(cards.split()))


def _slip(opening: str, played: str, card: str) -> OffMethod:
    return OffMethod(joined([opening, reason(*pairing(played, card))]), [pairing(played, card)])


def _check_taken(played: str, taken: Sequence[str], table: Sequence[str]) -> None:
    valid = Counter(captures(played, table))
    for card in Counter(taken) - valid:
        raise _slip(tr("A dispute would cost you that."), played, card)
    for card in valid - Counter(taken):
        raise _slip(tr("You left one behind."), played, card)


@dataclass(frozen=True)
class Capturing:
    """Play the card in hand that takes the most, and take exactly what it captures."""

    hand: str
    table: str
    tip: str
    point: str
    """What to remember, said once the capture is made."""

    def scene(self, moves: Sequence[str], random: Random) -> Scene:
        state = laid_out(_shuffled(self.hand, random), _shuffled(self.table, random))
        best = max(state.hands[LEARNER], key=lambda card: len(captures(card, state.table)))
        most = captures(best, state.table)
        if not moves:
            model = str(CasinoMove("capture", (best, *most)))
            return Scene(CASINO.view(state, LEARNER), tip=self.tip, model=model)
        after = CASINO.play(state, LEARNER, only_move(moves))
        played, *taken = read_move(moves[0]).cards
        _check_taken(played, taken, state.table)
        if len(taken) < len(most):
            raise OffMethod(
                trn(
                    "That is sound, but another card takes {count} card.",
                    "That is sound, but another card takes {count} cards.",
                    len(most),
                )
            )
        shown = [card for card in state.table if CARDS[card].colour != CARDS[played].colour]
        pairings = tuple(pairing(played, card) for card in shown)
        return Scene(CASINO.view(after, LEARNER), "passed", self.point, pairings=pairings)


@dataclass(frozen=True)
class Responding:
    """The rival has made a capture. Dispute it if it is wrong; else claim what it missed."""

    capture: str
    table: str
    tip: str
    point: str

    def scene(self, moves: Sequence[str], random: Random) -> Scene:
        played, *taken = self.capture.split()
        state = laid_out([played], taken + _shuffled(self.table, random), RIVAL)
        state = CASINO.play(state, RIVAL, f"capture {self.capture}")
        wrong = [card for card in taken if not holds(*pairing(played, card))]
        missed = captures(played, state.table)
        if not moves:
            model = "dispute" if wrong else str(CasinoMove("claim", missed)) if missed else "pass"
            return Scene(CASINO.view(state, LEARNER), tip=self.tip, model=model)
        after = CASINO.play(state, LEARNER, only_move(moves))
        verb, claimed = read_move(moves[0])
        if wrong and verb != "dispute":
            raise OffMethod(
                tr("Look again at the cards that were taken. One of them does not belong.")
            )
        if not wrong and verb == "dispute":
            raise _slip(tr("You would lose that dispute."), played, taken[0])
        if not wrong:
            _check_taken(played, claimed, state.table)
        pairings = tuple(pairing(played, card) for card in wrong or missed or taken)
        return Scene(CASINO.view(after, LEARNER), "passed", self.point, pairings=pairings)
