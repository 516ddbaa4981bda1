"""Dealing, playing a card and drawing."""

from collections import Counter
from dataclasses import replace

from fewest.core.game import HOUSE
from fewest.core.messages import tr, trn
from fewest.core.refusals import Illegal
from fewest.games.casino.cards import CARDS
from fewest.games.casino.notation import CasinoMove
from fewest.games.casino.state import (
    Cards,
    Casino,
    Event,
    Taking,
    Window,
    Won,
    opposite,
    put,
    without,
)

TABLE_DEAL = 3
HAND_DEAL = 2
HAND_SIZE = 4


def deal(state: Casino, cards: Cards) -> Casino:
    """Deals from these stacks. Any known card is accepted, so old logs outlast a changed deck."""
    blue = tuple(card for card in cards if CARDS[card].colour == "blue")
    red = tuple(card for card in cards if CARDS[card].colour == "red")
    dealt = TABLE_DEAL + HAND_DEAL * state.seats
    if min(len(blue), len(red)) <= dealt:
        raise Illegal(
            trn(
                "A deal needs more than {count} card of each colour.",
                "A deal needs more than {count} cards of each colour.",
                dealt,
            )
        )
    starts = range(TABLE_DEAL, dealt, HAND_DEAL)
    return replace(
        state,
        phase="play",
        dealt=cards,
        table=blue[:TABLE_DEAL] + red[:TABLE_DEAL],
        hands=tuple(blue[at : at + HAND_DEAL] + red[at : at + HAND_DEAL] for at in starts),
        blue=blue[dealt:],
        red=red[dealt:],
        log=(Event(HOUSE, "deal"),),
    )


def check_takeable(played: str, cards: Cards, table: Cards) -> None:
    """Refuses cards that are not there to take. The other players judge the pairings."""
    for card, wanted in Counter(cards).items():
        if card not in table:
            raise Illegal(tr("{card} is not on the table.", card=card))
        if wanted > table.count(card):
            raise Illegal(
                trn(
                    "{card} is named {count} time; the table has {copies}.",
                    "{card} is named {count} times; the table has {copies}.",
                    wanted,
                    card=card,
                    copies=table.count(card),
                )
            )
        if not opposite(played, [card]):
            raise Illegal(_same_colour(played, card))


def _same_colour(played: str, card: str) -> str:
    ids = {"played": played, "card": card}
    if CARDS[card].colour == "blue":
        return tr("{played} and {card} are both blue; a card takes only the other colour.", **ids)
    return tr("{played} and {card} are both red; a card takes only the other colour.", **ids)


def play_card(state: Casino, move: CasinoMove) -> Casino:
    """Plays a card from the hand. If it takes nothing, it is placed on the table."""
    seat, played, taken = state.turn, move.cards[0], move.cards[1:]
    if played not in state.hands[seat]:
        raise Illegal(tr("{card} is not in your hand.", card=played))
    check_takeable(played, taken, state.table)
    table = without(state.table, taken) if taken else (*state.table, played)
    taking = Taking(len(state.log), seat, "capture", taken, sweep=not table)
    won = tuple(Won(card, taking.number) for card in move.cards) if taken else ()
    return replace(
        state,
        phase="respond",
        table=table,
        hands=put(state.hands, seat, without(state.hands[seat], [played])),
        piles=put(state.piles, seat, state.piles[seat] + won),
        sweeps=put(state.sweeps, seat, state.sweeps[seat] + taking.sweep),
        window=Window(
            played, opposite(played, table), (taking,) if taken else (), state.others(seat)
        ),
        log=(*state.log, Event(seat, str(move), taking.sweep)),
    )


def next_turn(state: Casino) -> Casino:
    phase = "play" if any(state.hands) else "draw"
    return replace(state, phase=phase, window=None, turn=state.others(state.turn)[0])


def draw(state: Casino, move: CasinoMove) -> Casino:
    seat = state.turn
    if move.cards == ("blue",):
        card, state = state.blue[0], replace(state, blue=state.blue[1:])
    else:
        card, state = state.red[0], replace(state, red=state.red[1:])
    hands = put(state.hands, seat, (*state.hands[seat], card))
    state = replace(state, hands=hands, log=(*state.log, Event(seat, str(move))))
    if not state.blue or not state.red:
        return replace(state, phase="over")
    if len(hands[seat]) < HAND_SIZE:
        return state
    following = state.others(seat)[0]
    return replace(state, turn=following, phase="play" if hands[following] else "draw")
