from itertools import permutations
from random import Random
from statistics import mean

import pytest

import fewest
from tests.envs.driving import make, play


@pytest.mark.parametrize(
    ("name", "game", "options"),
    [
        ("Mastermind", "mastermind", {}),
        ("Mastermind", "bulls-and-cows", {"digits": 3}),
        ("Perry", "perry", {}),
    ],
)
def test_losses_are_those_of_the_review(name, game, options):
    env, random = make(name, loss=True, seconds=600, **options), Random(2)
    env.reset(seed=2)
    moves, infos = [], []
    while (view := env.unwrapped.view())["phase"] != "over":
        moves.append(fewest.bot(game, "easy")(view, random))
        infos.append(play(env, moves[-1])[-1])
    review = fewest.review(game, view["secret"], moves, seconds=600, **options)
    assert [info["loss"] for info in infos] == pytest.approx([move.loss for move in review.moves])
    assert all(info["exact"] for info in infos) and any(info["loss"] for info in infos)


def test_a_repeated_question_loses_one_and_an_illegal_action_nothing():
    env = make("Sorting", loss=True)
    env.reset(seed=1)
    assert [env.step(action)[-1]["loss"] for action in (0, 0, -1)] == pytest.approx([0, 1, 0])


@pytest.mark.parametrize("questions", [[], ["AB", "CD"], ["AB", "AC", "AD", "BC", "BD"]])
def test_over_all_secrets_score_and_loss_add_up_to_perfect_play_even_for_a_gambler(questions):
    env, totals = make("Sorting", columns=4, loss=True), []
    for secret in permutations("0123"):
        env.reset(options={"secret": "".join(secret)})
        steps = [play(env, question) for question in questions]
        turns = [f"{turn['move']}={turn['answer']}" for turn in env.unwrapped.view()["history"]]
        fitting = (
            order
            for order in permutations("0123")
            if all(max(t[:2], key=lambda c: order["ABCD".index(c)]) == t[3] for t in turns)
        )
        steps.append(play(env, "".join(next(fitting))))
        totals.append(sum(step[1] + step[-1]["loss"] for step in steps))
    assert mean(totals) == pytest.approx(6 - 112 / 24)


def test_a_loss_that_cannot_be_proven_says_so():
    # No machine can solve this board, so the result does not depend on the clock.
    env = make("Mastermind", pegs=7, colours=8, loss=True, seconds=0.01)
    env.reset(seed=1)
    info = play(env, "1111111")[-1]
    assert info["loss"] > 0 and not info["exact"]


def test_no_loss_is_worked_out_unless_asked_for():
    assert list(make("Sorting").reset()[1]) == ["action_mask", "illegal", "won"]
