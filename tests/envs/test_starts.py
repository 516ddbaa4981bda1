"""An episode can start from a position."""

from collections import Counter

import gymnasium
import pytest

import fewest
from fewest.envs import text_env

PERRY = "1n1n1n2n/2n2n3n3n/3n4n4n4n=MM--/PM--/M--M"


def secret_of(env):
    return env.unwrapped.episode.state.secret


@pytest.mark.parametrize(
    ("game", "history", "options"),
    [
        ("mastermind", ["1122=1,0", "1344=0,1"], {}),
        ("mastermind", ["11223344=2,3"], {"pegs": 8, "colours": 8}),
        ("bulls-and-cows", ["0123=1A2B"], {"hard_mode": True}),
        ("sorting", ["AB=A", "J>C"], {"columns": 10}),
        ("perry", [PERRY], {}),
    ],
)
def test_a_seed_draws_a_secret_that_fits_the_history(game, history, options):
    env, drawn = text_env(game, **options), []
    for seed in (1, 2, 1):
        env.reset(seed=seed, options={"history": history})
        state = env.unwrapped.episode.state
        assert len(state.histories[1]) == len(history)
        assert state.board.fits(state.secret, state.histories[1])
        drawn.append(state.secret)
    assert drawn[0] == drawn[2] != drawn[1]
    assert env.step(f"Move: {drawn[0]}")[-1]["won"]


def test_each_order_that_fits_is_as_likely():
    env, drawn = text_env("sorting", columns=3), Counter()
    for seed in range(600):
        env.reset(seed=seed, options={"history": ["AB=A"]})
        drawn[secret_of(env)] += 1
    assert sorted(drawn) == ["102", "201", "210"]
    assert min(drawn.values()) > 170


def test_the_history_is_shown_and_uses_rows_but_its_losses_are_not_charged():
    env = gymnasium.make("fewest/Mastermind-v0", loss=True)
    observation, info = env.reset(options={"history": ["1111=0,0"], "secret": "2234"})
    assert (observation[0].tolist(), info["loss"]) == ([1, 1, 1, 1, 0, 0], 0)
    _, reward, *_, info = env.step(*env.unwrapped.actions_for("2234"))
    loss = fewest.hint("mastermind", ["1111=0,0"], all=True, engine="plain").losses["2234"]
    assert (reward, info["loss"]) == (9, pytest.approx(loss))


def test_a_devious_hider_keeps_to_the_history():
    env = text_env("sorting", devious=True)
    env.reset(seed=1, options={"history": ["AB=B", "BC=C"]})
    assert "3. C > A" in env.step("AC")[0]


@pytest.mark.parametrize(
    ("game", "options", "why"),
    [
        ("mastermind", {"history": ["1111=0,0", "1112=3,0"]}, "contradict each other"),
        ("mastermind", {"history": ["1111=0,0"], "secret": "1234"}, "does not give the answers"),
        ("mastermind", {"history": ["1111=4,0"]}, "over after turn 1"),
        ("mastermind", {"history": ["1111=0,0"] * 10}, "over after turn 10"),
        ("mastermind", {"history": ["1111"]}, "has no answer"),
        ("mastermind", {"history": "1111=0,0"}, "a list of turns"),
        ("perry", {"history": [PERRY, "2n1n1n1n/2n2n3n3n/3n4n4n4n=-M--/PM--/M--M"]}, "a Master"),
        ("casino", {"history": []}, "no guessing game"),
    ],
)
def test_a_position_that_no_game_could_be_in_is_refused(game, options, why):
    with pytest.raises(fewest.Refusal, match=why):
        text_env(game).reset(options=options)


def test_many_at_once_need_the_sync_mode():
    start = {"history": ["AB=A"]}
    with pytest.raises(fewest.Unreadable, match='vectorization_mode="sync"'):
        gymnasium.make_vec("fewest/Sorting-v0", 2).reset(options=start)
    envs = gymnasium.make_vec("fewest/Sorting-v0", 2, vectorization_mode="sync")
    assert envs.reset(options=start)[0][:, 0].tolist() == [1, 1]
