"""With `argue`, the two players try to settle a dispute before the referee does."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from rich.console import Console

from fewest.core.game import HOUSE
from fewest.core.refusals import Illegal
from fewest.games.casino.bots import BOTS
from fewest.games.casino.cards import reason
from fewest.games.casino.hints import hint_steps
from fewest.games.casino.review import review
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import opposite
from fewest.games.casino.terminal import UI
from fewest.play import automatic, leaving, requests
from fewest.play.players import Player
from fewest.play.table import open_table

# Seat 0 holds merge sort, which takes stable and recursive but not in-place.
DEAL = "deal" + " merge-sort" * 12 + " stable recursive in-place" + " stable" * 9
RIGHT, MIXED, WRONG = (
    f"0 capture merge-sort {taken}" for taken in ("stable", "stable in-place", "in-place")
)
ANA = Player("ana", "Ana")


def after(*moves, state=None):
    state = state or CASINO.play(CASINO.start({"argue": True}, 3), HOUSE, DEAL)
    for move in moves:
        seat, text = move.split(" ", 1)
        state = CASINO.play(state, int(seat), CASINO.read(state, int(seat), text))
    return state


@pytest.mark.parametrize(
    ("capture", "conceder", "returned", "scores", "mistakes"),
    [
        (WRONG, 0, ["in-place", "merge-sort"], [0, 0, 0], []),
        (MIXED, 0, ["in-place"], [1, 1, 0], []),
        (RIGHT, 0, [], [1, 1, 0], ["conceded"]),
        (RIGHT, 1, [], [2, 0, 0], []),
        (MIXED, 1, [], [3, 0, 0], ["conceded"]),
    ],
)
def test_whoever_conceded_loses_but_the_evidence_and_review_tell_the_truth(
    capture, conceder, returned, scores, mistakes
):
    state = after(capture, "1 dispute", f"{conceder} concede")
    view = CASINO.view(state, 2)
    verdict = view["log"][-1]["verdict"]
    assert (verdict["by"], verdict["conceded"], verdict["upheld"]) == (1, conceder, conceder == 0)
    assert (verdict["returned"], view["scores"]) == (returned, scores)
    assert all(one["holds"] == (one["special"] == "stable") for one in verdict["reasons"])
    assert [one.kind for one in review(state, conceder).moves[-1].mistakes] == mistakes
    assert review(state, 1).moves[0].right == (capture != RIGHT)
    with pytest.raises(Illegal, match="already been disputed"):
        after("2 dispute", state=state)


def test_a_sweep_is_void_only_if_a_card_goes_back():
    for card, conceder, sweeps in [("stable", 0, 1), ("in-place", 0, 0), ("in-place", 1, 1)]:
        moves = f"0 capture merge-sort {card}", "1 dispute", f"{conceder} concede"
        assert after(*moves, state=replace(after(), table=(card,))).sweeps[0] == sweeps


@pytest.mark.parametrize("capture", [RIGHT, MIXED, WRONG])
@pytest.mark.parametrize("ending", ["0 referee", "1 referee", "-1 expire"])
def test_the_referee_rules_as_in_a_game_without_arguments(capture, ending):
    argued = after(capture, "1 dispute", "0 insist", ending)
    plain = after(capture, "1 dispute", state=CASINO.play(CASINO.start({}, 3), HOUSE, DEAL))
    assert replace(argued, options=plain.options, log=plain.log) == plain
    assert argued.log[-1].verdict == plain.log[-1].verdict


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        (["0 concede"], "no dispute to settle"),
        (["1 dispute", "2 claim recursive"], "Two other players"),
        (["1 dispute", "2 concede"], "Two other players"),
        (["1 dispute", "1 referee"], "answers your dispute first"),
        (["1 dispute", "0 pass"], "concede or insist"),
        (["1 dispute", "0 insist", "0 insist"], "concede or referee"),
    ],
)
def test_a_move_out_of_place_is_refused(moves, complaint):
    with pytest.raises(Illegal, match=complaint):
        after(RIGHT, *moves)


def test_no_view_tells_who_is_right_before_the_dispute_is_settled():
    right, wrong = (after(one, "1 dispute", "0 insist") for one in (RIGHT, WRONG))
    for seat in (0, 1, 2, None):
        views = [CASINO.view(state, seat) | {"table": [], "hand": []} for state in (right, wrong)]
        assert str(views[0]) == str(views[1]).replace("in-place", "stable")


def test_the_computer_and_the_hint_concede_when_wrong_and_learners_sometimes_misjudge():
    def concessions(level, capture, *answers):
        state = after(capture, "1 dispute", *answers)
        view = CASINO.view(state, CASINO.to_move(state)[0])
        return sum(BOTS[level](view, Random(seed)) == "concede" for seed in range(100))

    for wrong, right in [([WRONG], [RIGHT]), ([RIGHT, "0 insist"], [MIXED, "0 insist"])]:
        easy, medium, hard = (concessions(one, *wrong) - concessions(one, *right) for one in BOTS)
        assert 0 < easy < medium < hard == 100
    hint = hint_steps(CASINO.view(after(MIXED, "1 dispute"), 0))
    assert hint == ("1 card was wrongly taken.", reason("merge-sort", "in-place"), "concede")


def table_after(seats, *moves, **options):
    table = open_table("t", ANA, "casino", {"argue": True, **options}, seats, 1)
    for seat, text in (move.split(" ", 1) for move in (f"-1 {DEAL}", *moves)):
        table = table.with_move(int(seat), text, table.version, 100.0)
    return table


def test_time_for_an_answer_runs_out_to_the_referee_and_not_to_a_lost_match():
    table = table_after(["me", "me"], WRONG, "1 dispute", clock=30)
    assert automatic.next_due(table) == (160.0, HOUSE, "move")
    table = table.with_move(HOUSE, automatic.choose(table, HOUSE, Random()), table.version, 160.0)
    assert table.match.state.log[-1].verdict.upheld
    assert automatic.window_times(table) == (160.0, 180.0)


def test_the_computer_answers_for_a_player_who_left_and_undo_reopens_the_argument():
    table = leaving.resign(table_after(["me"] * 3, WRONG, "1 dispute", window=0), ANA, 101.0, 0)
    assert automatic.next_due(table).seat == 0
    assert automatic.choose(table, 0, Random(1)) in ("concede", "insist")
    assert leaving.resign(table, ANA, 102.0, 1).status == "over"

    arguing = table_after(["me", "hard"], WRONG, "1 dispute", practice=True)
    conceded = requests.move(arguing, ANA, "Concede", arguing.version, 101.0)
    assert requests.undo(conceded, ANA, conceded.version, 102.0).match == arguing.match


def test_the_terminal_asks_for_an_answer_and_tells_the_outcome():
    asked = CASINO.view(after(RIGHT, "1 dispute"), 0)
    assert (UI.forced_move(asked), UI.expand(asked, "")) == (None, "insist")
    console = Console(width=200)
    with console.capture() as shown:
        for view in (asked, CASINO.view(after(RIGHT, "1 dispute", "0 concede"), 0)):
            console.print(UI.last_move(view, ["You", "Ben", "Cy"]))
    assert shown.get().splitlines() == [
        "Ben disputed your capture.",
        "You conceded. The dispute is upheld. The referee would have ruled the other way.",
        f"  ✓ {reason('merge-sort', 'stable')}",
        "  You → Ben: ◆ stable",
    ]


def careless_move(state, random):
    """Any seat that may move does so, with no regard for the facts."""
    seat = random.choice(CASINO.to_move(state))
    if seat == HOUSE or (state.window and random.random() < 0.05):
        return HOUSE, CASINO.house_move(state, random)
    if state.phase == "draw":
        return seat, random.choice(["draw blue", "draw red"])
    if state.phase == "play":
        card = random.choice(state.hands[seat])
        taken = [one for one in opposite(card, state.table) if random.random() < 0.6]
        return seat, " ".join(["capture" if taken else "place", card, *taken])
    if argument := state.argument:
        seat = random.choice([argument.disputer, argument.taking.seat])
    window = CASINO.view(replace(state, log=()), seat)["window"]
    if argument:
        return seat, random.choice(window["argument"]["moves"])
    disputes = [taking["dispute"] for taking in window["takings"] if taking["disputable"]]
    claims = [f"claim {card}" for card in window["claimable"][:2]]
    return seat, random.choice(["pass", *disputes, *disputes, *claims])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_careless_games_end_with_every_card_in_one_place(seats):
    endings = set()
    for seed in range(8):
        cards = "bubble-sort,merge-sort,heap-sort,stable,in-place,recursive" if seed % 2 else ""
        random, state = Random(seed), CASINO.start({"argue": True, "cards": cards}, seats)
        while CASINO.to_move(state):
            assert len(state.log) < 2000
            state = CASINO.play(state, *careless_move(state, random))
            won = [one.card for pile in state.piles for one in pile]
            held = [card for hand in state.hands for card in hand]
            assert Counter([*won, *held, *state.table, *state.blue, *state.red]) == Counter(
                state.dealt
            )
            assert min(state.sweeps) >= 0
        settled = [event.move for event in state.log if event.verdict]
        assert len(settled) == sum(event.move.startswith("dispute") for event in state.log)
        endings.update(settled)
    assert endings == {"concede", "referee", "expire"}
    assert 0 < review(state, 0).accuracy < 100
