"""The hard player's search: guess where the unseen cards lie, play on, and average.

Every choice is tried on the same guessed deals, so that luck cancels out between them. Cards are
bits and the table is one integer, which makes a turn cheap enough for plain Python. The amount of
work is fixed, not timed, so a seed gives the same move on every machine.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, cycle
from math import sqrt, tanh
from random import Random
from typing import NamedTuple, TypeVar

from fewest.core.game import View
from fewest.games.casino.cards import CARDS
from fewest.games.casino.chosen_cards import deck_of
from fewest.games.casino.state import SWEEP_POINTS, captures, without
from fewest.games.casino.turns import HAND_SIZE

Choice = TypeVar("Choice")

DEALS = (32, 32, 48)
"""How many deals each round of the search tries. After a round, the worse choices drop out."""
HORIZON = 4
"""A line of play stops at the end of the first round that is at least this many turns away."""
SPREAD = 2.0
"""Roughly how many points of lead one turn's luck is worth."""

BLUE, RED = 0, 1
COLOURS = ("blue", "red")


class Piece(NamedTuple):
    """One physical card: how many cards could take it, its own bit, and the bits that it takes."""

    exposure: int
    bit: int
    reach: int


class Deal(NamedTuple):
    """One way the hidden cards could lie, and coin tosses for the draws that follow."""

    hands: list[list[Piece]]
    stacks: tuple[list[Piece], list[Piece]]
    tosses: list[int]


@dataclass(frozen=True)
class SeatOutlook:
    """What a seat can see, with each set of cards held as the bits of an integer."""

    seat: int
    lead: int
    hand: list[Piece]
    table: int
    unseen: tuple[list[Piece], list[Piece]]
    backs: list[list[int]]
    stack_sizes: tuple[int, int]
    scores: list[int]

    def guess(self, random: Random) -> Deal:
        pools = [sorted(pool, key=lambda _: random.random()) for pool in self.unseen]
        hands = [
            sorted(self.hand if seat == self.seat else [pools[back].pop() for back in backs])
            for seat, backs in enumerate(self.backs)
        ]
        stacks = pools[BLUE][: self.stack_sizes[BLUE]], pools[RED][: self.stack_sizes[RED]]
        tosses = [random.getrandbits(1) for _ in range(HAND_SIZE * len(hands))]
        return Deal(hands, stacks, tosses)


def best_card(view: View, random: Random) -> str:
    """The card to play. It takes all that it can, since anything left would be claimed."""
    seen = outlook(view)
    pieces: dict[str, Piece] = dict(zip(view["hand"], seen.hand, strict=True))
    return _race(
        list(pieces), lambda card, deal: play_on(seen, deal, first=pieces[card]), seen, random
    )


def best_stack(view: View, random: Random) -> str:
    """The stack to draw from: it weighs every mix of colours for the draws that are left."""
    seen, left = outlook(view), view["draws_left"]
    mixes = [(BLUE,) * blues + (RED,) * (left - blues) for blues in range(left + 1)]
    mix = _race(mixes, lambda mix, deal: play_on(seen, deal, draws=mix), seen, random)
    return COLOURS[max(mix, key=mix.count)]


def _race(
    choices: list[Choice], worth: Callable[[Choice, Deal], float], seen: SeatOutlook, random: Random
) -> Choice:
    totals = dict.fromkeys(choices, 0.0)
    for heat, size in enumerate(DEALS):
        if len(choices) == 1:
            break
        deals = [seen.guess(random) for _ in range(size)]
        for choice in choices:
            totals[choice] += sum(worth(choice, deal) for deal in deals)
        choices = sorted(choices, key=lambda choice: -totals[choice])[: len(DEALS) - heat]
    return choices[0]


def play_on(
    seen: SeatOutlook, deal: Deal, first: Piece | None = None, draws: Sequence[int] = ()
) -> float:
    """Plays `first` or makes the `draws`, and lets everyone play on greedily.

    The result lies between −1, for a lost game, and 1, for a game that is won.
    """
    hands = [hand.copy() for hand in deal.hands]
    stacks = deal.stacks[BLUE].copy(), deal.stacks[RED].copy()
    colours = chain(draws, cycle(deal.tosses))
    scores, table, seat, turns = seen.scores.copy(), seen.table, seen.seat, 0
    while True:
        if draws or not hands[seat]:
            if turns >= HORIZON:
                return _prospects(scores, seen.seat, 2 * min(map(len, stacks)))
            if not _fill(hands[seat:] + hands[:seat], stacks, colours):
                return _prospects(scores, seen.seat, 0)
            seat, draws = seen.lead, ()
        piece, first = first or _greediest(hands[seat], table), None
        hands[seat].remove(piece)
        if taken := piece.reach & table:
            table ^= taken
            scores[seat] += 1 + taken.bit_count() + (0 if table else SWEEP_POINTS)
        else:
            table |= piece.bit
        seat, turns = (seat + 1) % len(hands), turns + 1


def _fill(hands: list[list[Piece]], stacks: Sequence[list[Piece]], colours: Iterator[int]) -> bool:
    """Draws until the hands are full; False if that ends the game."""
    for hand in hands:
        while len(hand) < HAND_SIZE:
            stack = stacks[next(colours)]
            hand.append(stack.pop())
            if not stack:
                return False
        hand.sort()
    return True


def _greediest(hand: list[Piece], table: int) -> Piece:
    """The card that takes most. If none takes any, it is the one that is hardest to take."""
    best, most = hand[0], 0
    for piece in hand:
        if (count := (piece.reach & table).bit_count()) > most:
            best, most = piece, count
    return best


def _prospects(scores: list[int], seat: int, turns_left: int) -> float:
    """The value of a lead. It grows as the end nears, so a leader will try to end the game."""
    lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    return tanh(lead / (SPREAD * sqrt(turns_left) + 0.5))


def outlook(view: View) -> SeatOutlook:
    deck = deck_of(view["options"])
    shown = [*view["hand"], *view["table"], *(card for pile in view["piles"] for card in pile)]
    others = [backs for seat, backs in enumerate(view["backs"]) if seat != view["seat"]]
    hidden: list[str] = []
    for colour, stack in zip(COLOURS, (deck.blue, deck.red), strict=True):
        unseen = without(stack, shown)
        # A game dealt from an older deck may hide more cards than today's deck has left.
        short = view["stacks"][colour] + sum(b.count(colour) for b in others) - len(unseen)
        hidden += (*unseen, *(stack[i % len(stack)] for i in range(short)))

    cards = [*view["table"], *view["hand"], *hidden]
    copies: dict[str, int] = {}
    for place, card in enumerate(cards):
        copies[card] = copies.get(card, 0) | 1 << place
    reach = {card: sum(copies.get(other, 0) for other in _partners(card)) for card in copies}
    pieces = [Piece(reach[c].bit_count(), 1 << place, reach[c]) for place, c in enumerate(cards)]
    hand_at, hidden_at = len(view["table"]), len(cards) - len(hidden)
    reds_at = hidden_at + sum(CARDS[card].colour == "blue" for card in hidden)
    return SeatOutlook(
        seat=view["seat"],
        lead=view["lead"],
        hand=pieces[hand_at:hidden_at],
        table=(1 << hand_at) - 1,
        unseen=(pieces[hidden_at:reds_at], pieces[reds_at:]),
        backs=[[COLOURS.index(back) for back in backs] for backs in view["backs"]],
        stack_sizes=(view["stacks"]["blue"], view["stacks"]["red"]),
        scores=view["scores"],
    )


@cache
def _partners(card: str) -> tuple[str, ...]:
    return captures(card, CARDS)
