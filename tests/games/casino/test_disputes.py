"""A dispute reaches the taking that it means, even when copies of a card were taken."""

from random import Random

import pytest
from rich.console import Console

from fewest.core.game import HOUSE
from fewest.core.refusals import Illegal, Unreadable
from fewest.games.casino import hints
from fewest.games.casino.bots import BOTS
from fewest.games.casino.env.encoding import CasinoEncoding
from fewest.games.casino.rules import CASINO
from fewest.games.casino.terminal import UI

# Three for the table, two for each of four hands, and one for the stack.
BLUE = "heap-sort tree-sort cycle-sort" + " merge-sort" * 9
NAMES = ["Ana", "Ben", "Cy", "Di"]


def after(reds, *moves):
    deal = f"deal {BLUE} {reds}" + " recursive" * 9
    state = CASINO.play(CASINO.start({}, 4), HOUSE, deal)
    for move in moves:
        state = CASINO.play(state, int(move[0]), move[2:])
    return state


# The capture is wrong because of in-place, and the claim is right.
CAPTURE_AND_CLAIM = after(
    "stable stable in-place", "0 capture merge-sort stable in-place", "1 claim stable"
)
# Every card names the latest of these claims.
THREE_CLAIMS = after(
    "in-place in-place in-place", "0 place merge-sort", *(f"{n} claim in-place" for n in (1, 2, 3))
)
POSITIONS = [(CAPTURE_AND_CLAIM, 3), (THREE_CLAIMS, 0), (THREE_CLAIMS, 2)]


def disputed(state, seat, move):
    """The seat whose taking the move disputes."""
    return CASINO.play(state, seat, move).log[-1].verdict.taking.seat


def open_takings(state, seat):
    takings = enumerate(CASINO.view(state, seat)["window"]["takings"], 1)
    return [(number, taking) for number, taking in takings if taking["disputable"]]


@pytest.mark.parametrize(("state", "seat"), POSITIONS)
def test_a_number_and_the_views_own_move_each_name_one_taking(state, seat):
    for number, taking in open_takings(state, seat):
        assert disputed(state, seat, f"dispute {number}") == taking["seat"]
        assert disputed(state, seat, taking["dispute"]) == taking["seat"]
        assert CASINO.read(state, seat, f"Dispute {number}") == taking["dispute"]


def test_a_card_names_its_latest_open_taking():
    assert disputed(CAPTURE_AND_CLAIM, 3, "dispute stable") == 1
    assert disputed(CAPTURE_AND_CLAIM, 3, "dispute merge-sort") == 0
    assert disputed(CAPTURE_AND_CLAIM, 1, "dispute stable") == 0
    assert disputed(THREE_CLAIMS, 0, "dispute in-place") == 3


@pytest.mark.parametrize(
    ("seat", "move", "refusal", "complaint"),
    [
        (3, "dispute 3", Illegal, "no capture or claim number 3"),
        (0, "dispute 1", Illegal, "your own capture"),
        (3, "dispute 0", Unreadable, "from 1"),
        (3, "dispute " + "9" * 900, Unreadable, "from 1"),
        (3, "dispute 1 2", Unreadable, "dispute NUMBER"),
    ],
)
def test_a_number_that_names_no_open_taking_is_refused(seat, move, refusal, complaint):
    with pytest.raises(refusal, match=complaint):
        CASINO.play(CAPTURE_AND_CLAIM, seat, CASINO.read(CAPTURE_AND_CLAIM, seat, move))


def test_the_computer_and_the_hint_dispute_the_wrong_capture_and_not_the_right_claim():
    view = CASINO.view(CAPTURE_AND_CLAIM, 3)
    for move in (BOTS["hard"](view, Random(1)), hints.hint_steps(view)[2]):
        assert disputed(CAPTURE_AND_CLAIM, 3, move) == 0


@pytest.mark.parametrize(("state", "seat"), POSITIONS)
def test_the_terminal_lists_the_takings_by_number(state, seat):
    view, console = CASINO.view(state, seat), Console(width=80)
    with console.capture() as shown:
        console.print(UI.board(view, NAMES))
    for number, taking in open_takings(state, seat):
        (line,) = [line for line in shown.get().splitlines() if f"dispute {number}" in line]
        assert NAMES[taking["seat"]] in line
        assert disputed(state, seat, UI.expand(view, f"dispute {number}")) == taking["seat"]


def test_an_agent_has_no_action_for_a_taking_that_only_a_number_names():
    with pytest.raises(Illegal, match="No action names"):
        CasinoEncoding(THREE_CLAIMS.options, None).actions_for(
            CASINO.read(THREE_CLAIMS, 0, "dispute 1")
        )
