from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from fewest.core.game import HOUSE
from fewest.core.refusals import Refusal
from fewest.games.casino.cards import CARDS, DECKS
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import Won


def position(table, *hands, piles=(), **options):
    """Seat 0 is to play. Cards are written as text."""
    start = CASINO.start(options, len(hands))
    won = [tuple(Won(card, -1) for card in pile.split()) for pile in piles]
    return replace(
        start,
        phase="play",
        table=tuple(table.split()),
        hands=tuple(tuple(hand.split()) for hand in hands),
        piles=tuple(won) or start.piles,
        blue=("heap-sort",) * 9,
        red=("stable",) * 9,
    )


def after(state, *moves):
    """Each move is written as "seat: move"."""
    for move in moves:
        seat, text = move.split(":")
        state = CASINO.play(state, int(seat), text)
    return state


def piles(state):
    return [" ".join(pile) for pile in CASINO.view(state, None)["piles"]]


MERGE = position("stable recursive in-place", "merge-sort", "heap-sort", "quick-sort")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_deal_gives_three_of_each_to_the_table_and_two_to_each_hand(seats):
    start = CASINO.start({}, seats, lead=1)
    state = CASINO.play(start, HOUSE, CASINO.house_move(start, Random(1)))
    colours = [
        Counter(CARDS[card].colour for card in cards) for cards in (state.table, *state.hands)
    ]
    assert colours == [{"blue": 3, "red": 3}] + [{"blue": 2, "red": 2}] * seats
    assert CASINO.to_move(state) == (1,)


def test_the_played_card_joins_its_captures_and_the_window_closes_when_all_pass():
    state = after(MERGE, "0: capture merge-sort stable recursive")
    assert (piles(state)[0], state.table) == ("merge-sort stable recursive", ("in-place",))
    assert CASINO.to_move(state) == (1, 2)
    assert after(state, "2: pass").phase == "respond"
    assert CASINO.to_move(after(state, "2: pass", "1: pass")) == (1,)


def test_a_wrong_sweep_that_nobody_disputes_stands():
    state = after(MERGE, "0: capture merge-sort stable recursive in-place", f"{HOUSE}: expire")
    assert (CASINO.scores(state), state.phase) == ((7, 0, 0), "play")


def test_cards_of_the_played_colour_left_on_the_table_spoil_a_sweep():
    state = after(position("stable heap-sort", "merge-sort", ""), "0: capture merge-sort stable")
    assert CASINO.scores(state) == (2, 0)


def test_an_upheld_dispute_returns_the_wrong_cards_voids_the_sweep_and_costs_a_card():
    state = after(MERGE, "0: capture merge-sort stable recursive in-place", "1: dispute")
    assert state.table == ("in-place",)
    assert (piles(state), CASINO.scores(state)) == (
        ["merge-sort stable", "recursive", ""],
        (2, 1, 0),
    )
    reasons = CASINO.view(state, 2)["log"][-1]["verdict"]["reasons"]
    assert [reason["holds"] for reason in reasons] == [True, True, False]
    assert "not in-place" in reasons[2]["why"]
    with pytest.raises(Refusal, match="cannot be claimed"):
        after(state, "2: claim in-place")
    with pytest.raises(Refusal, match="already been disputed"):
        after(state, "2: dispute")


def test_if_no_card_was_valid_the_played_card_goes_to_the_table_too():
    state = after(MERGE, "0: capture merge-sort in-place", "1: dispute", "1: claim stable")
    assert sorted(state.table) == ["in-place", "merge-sort", "recursive"]
    assert piles(state) == ["", "stable", ""]


def test_a_failed_dispute_costs_the_newest_card():
    state = position("stable unstable", "merge-sort", "", piles=["", "heap-sort tree-sort"])
    state = after(state, "0: capture merge-sort stable", "1: dispute")
    assert piles(state) == ["merge-sort stable tree-sort", "heap-sort"]


def test_a_placed_card_stays_and_the_first_claim_on_a_card_takes_it():
    state = after(MERGE, "0: place merge-sort", "1: pass", "2: claim stable")
    assert (piles(state)[2], state.table[-1]) == ("stable", "merge-sort")
    assert CASINO.to_move(state) == (0, 1)
    with pytest.raises(Refusal, match="stable is not on the table"):
        after(state, "1: claim stable")


def test_a_claim_never_makes_a_sweep():
    state = after(MERGE, "0: capture merge-sort stable", "1: claim recursive in-place")
    assert (state.table, CASINO.scores(state)) == ((), (2, 2, 0))


def test_dispute_means_the_latest_taking_unless_it_names_a_card():
    state = after(MERGE, "0: capture merge-sort stable", "1: claim in-place")
    assert piles(after(state, "2: dispute")) == ["merge-sort stable", "", ""]
    assert piles(after(state, "2: dispute stable")) == ["merge-sort stable", "in-place", ""]


def test_a_wrong_card_comes_back_even_after_it_was_paid_away():
    state = after(
        MERGE, "0: capture merge-sort stable in-place", "1: claim recursive", "0: dispute"
    )
    assert piles(state) == ["merge-sort stable", "recursive in-place", ""]
    state = after(state, "2: dispute in-place")
    assert (piles(state), state.table) == (["merge-sort", "recursive", "stable"], ("in-place",))


def test_the_window_after_a_ruling_is_twice_as_long():
    state = after(MERGE, "0: capture merge-sort stable")
    assert (CASINO.window(MERGE), CASINO.window(state)) == (None, 10)
    state = after(state, "1: dispute", f"{HOUSE}: expire", "1: place heap-sort")
    assert CASINO.window(state) == 20
    assert CASINO.window(after(state, f"{HOUSE}: expire", "2: place quick-sort")) == 10


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["1: place heap-sort"], "not your turn"),
        (["0: place heap-sort"], "not in your hand"),
        (["0: place merge-srot"], "did you mean merge-sort"),
        (["0: capture merge-sort"], "Write capture CARD CARD"),
        (["0: capture merge-sort stable stable"], "the table has 1"),
        (["0: draw blue"], "time to play a card"),
        (["0: place merge-sort", "0: claim stable"], "your own card"),
        (["0: place merge-sort", "1: claim merge-sort"], "both blue"),
        (["0: place merge-sort", "1: dispute"], "nothing to dispute"),
        (["0: place merge-sort", "1: expire"], "'expire' is not a move"),
        (["0: place merge-sort", "1: pass", "1: pass"], "not waiting for you"),
        (["0: capture merge-sort stable", "0: dispute"], "your own capture"),
    ],
)
def test_a_bad_move_is_refused_with_its_fault(moves, why):
    with pytest.raises(Refusal, match=why):
        after(MERGE, *moves)


def test_players_draw_four_in_turn_and_the_last_card_of_a_stack_ends_the_game():
    state = after(position("stable", "merge-sort", ""), "0: place merge-sort", "1: pass")
    assert (state.phase, CASINO.to_move(state)) == ("draw", (1,))
    drawn = after(state, *["1: draw blue"] * 4, *["0: draw red"] * 4)
    assert (drawn.phase, CASINO.to_move(drawn)) == ("play", (1,))
    ended = after(replace(state, red=("stable",) * 2), "1: draw red", "1: draw red")
    assert (CASINO.to_move(ended), CASINO.scores(ended), CASINO.winners(ended)) == (
        (),
        (0, 0),
        (0, 1),
    )


def test_only_guided_mode_shows_valid_cards():
    assert "valid" not in CASINO.view(MERGE, 0)
    guided = position("stable in-place", "merge-sort", "heap-sort", guided=True)
    assert CASINO.view(guided, 0)["valid"] == {"merge-sort": ["stable"]}


@pytest.mark.parametrize("seed", range(12))
def test_reckless_play_never_makes_or_loses_a_card(seed):
    random, state = Random(seed), CASINO.start({}, 2 + seed % 3)
    state = CASINO.play(state, HOUSE, CASINO.house_move(state, random))
    deck = Counter(DECKS["standard"].blue + DECKS["standard"].red)
    while CASINO.to_move(state):
        seat = random.randrange(state.seats)
        some = " ".join(random.sample(state.table, min(len(state.table), random.randint(1, 2))))
        own = random.choice(state.hands[seat] or ["stable"])
        moves = [f"capture {own} {some}", f"claim {some}", "dispute", f"dispute {own}"] * 3
        try:
            move = random.choice([*moves, f"place {own}", "pass", "draw red", "draw blue"])
            state = CASINO.play(state, seat, move)
        except Refusal:
            continue
        won = [won.card for pile in state.piles for won in pile]
        held = [card for hand in state.hands for card in hand]
        assert Counter([*state.blue, *state.red, *state.table, *won, *held]) == deck
        assert min(state.sweeps) >= 0
