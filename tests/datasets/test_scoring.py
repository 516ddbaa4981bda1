import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fewest

PALETTE = "green,red,pink,blue,yellow,orange"


def row_of(game, history, **options):
    losses = fewest.hint(game, history, all=True, engine="plain", **options).losses
    return {"game": game, "options": options, "history": history, "losses": losses}


CODES = row_of("mastermind", ["1122=1,0", "1344=0,1"], palette=PALETTE)
ORDERS = row_of("sorting", ["AB=A", "CD=C"], columns=4)
NO_MOVE = {"move": None, "valid": False, "loss": None, "reward": 0}


def test_the_reward_falls_with_the_loss_and_never_reaches_that_of_no_move():
    for row in (CODES, ORDERS):
        scores = [fewest.score(row, f"Move: {move}") for move in row["losses"]]
        assert [(one["move"], one["loss"]) for one in scores] == list(row["losses"].items())
        rewards = [one["reward"] for one in scores]
        assert rewards == sorted(rewards, reverse=True)
        assert (rewards[0], rewards[-1] > 0) == (1, True)
        assert len(set(rewards)) == len(set(row["losses"].values()))
    wasted = {"move": "1122", "valid": True, "loss": 1, "reward": 0.1}
    assert fewest.score(CODES, "Move: 1122") == wasted


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("reply", ["", None, "No idea.", "Move: 123", "Move: 1279", "Move:"])
def test_a_reply_with_no_legal_move_earns_nothing(reply, strict):
    assert fewest.score(CODES, reply, strict) == NO_MOVE


@pytest.mark.parametrize(
    ("row", "reply", "usually", "strictly"),
    [
        (CODES, "Move: pink yellow red orange", "3526", "3526"),
        (CODES, "Perhaps 5555.\n**Final answer:** PYRO", "3526", "3526"),
        (CODES, '{"why": "not 5555", "move": [3, 5, 2, 6]}', "3526", "3526"),
        (CODES, "<answer>3526</answer>", "3526", "3526"),
        (CODES, r"So \boxed{3526}.", "3526", "3526"),
        (CODES, "Move: 3526 (pink yellow red orange), as 1122 got one key", "3526", "3526"),
        (CODES, "Move: 5555\nNo, wait.\nMove: 3526\nWish me luck for 2027!", "3526", "3526"),
        (CODES, "I would try 3526.", "3526", None),
        (CODES, "Guess: 3526", "3526", None),
        (CODES, "Move: 3526 or 5555", "3526", None),
        (CODES, "Move: 3526\nOn second thoughts, 5555.", "3526", None),
        (CODES, "Move: after some thought, 3526", "3526", None),
        (CODES, "<think>Move: 3526", None, None),
        (ORDERS, "Move: CA", "AC", "AC"),
        (ORDERS, "Is D heavier than B?", "BD", None),
        (ORDERS, "Move: A > C > B > D", "3120", "3120"),
    ],
)
def test_strict_mode_takes_only_a_marked_final_move(row, reply, usually, strictly):
    assert fewest.score(row, reply)["move"] == usually
    assert fewest.score(row, reply, strict=True)["move"] == strictly


def test_only_the_rows_own_losses_count():
    row = CODES | {"losses": {"1111": 0.5, "2222": None}, "options": {"pegs": 4, "digits": None}}
    assert fewest.score(row, "1111")["loss"] == 0.5
    assert fewest.score(row, "2222") == fewest.score(row, "3333") == NO_MOVE


def test_a_guess_that_hard_mode_forbids_is_no_move():
    row = row_of("mastermind", ["1122=1,0", "1344=0,1"], hard_mode=True)
    assert fewest.score(row, "Move: 1122") == NO_MOVE


@pytest.mark.parametrize(
    ("row", "reply", "why"),
    [
        ({"game": "sorting"}, "AB", "The row has no 'options'"),
        ('{"game": "sorting"}', "AB", "parsed as JSON"),
        (ORDERS | {"game": "perry"}, "AB", "has no dataset"),
        (ORDERS, [{"content": "AB"}], "A reply is text, not list"),
    ],
)
def test_a_mistake_of_the_trainers_is_refused(row, reply, why):
    with pytest.raises(fewest.Unreadable, match=why):
        fewest.score(row, reply)


PIECES = ["Move:", "\n", " ", "AB", "1", "2", "red", "{", "}", '"move"', ":", "<answer>", "_", "²"]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)), st.sampled_from([CODES, ORDERS]))
def test_any_reply_gets_a_score_and_strictness_never_changes_the_move(pieces, row):
    usual, strict = (fewest.score(row, "".join(pieces), strict) for strict in (False, True))
    assert 0 <= usual["reward"] <= 1
    assert strict in (usual, NO_MOVE)
