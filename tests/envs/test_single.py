import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from itertools import permutations

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import FlattenObservation, RecordEpisodeStatistics

import fewest
from tests.envs.driving import BOARDS, PERRY_BOARDS, any_legal, make, play, random_episode, same

pytestmark = pytest.mark.filterwarnings("error")

EVERY_BOARD = BOARDS + PERRY_BOARDS
NAMES = ["Mastermind", "Sorting", "Perry"]
LAYOUT = "1n1n1n2n/2n2n3n3n/3n4n4n4n"


@pytest.mark.parametrize(
    ("name", "options"), EVERY_BOARD + [(name, {"devious": True}) for name in NAMES]
)
def test_gymnasiums_checker_passes(name, options):
    check_env(make(name, **options).unwrapped)


@pytest.mark.parametrize(("name", "options"), EVERY_BOARD)
def test_play_within_the_mask_is_legal_and_ends(name, options):
    env = make(name, **options)
    for seed in range(5):
        results = random_episode(env, seed)
        assert all(result[0] in env.observation_space for result in results)
        assert not any(result[-1]["illegal"] for result in results)
        assert results[-1][2:4] == (True, False)
        assert [result[1] for result in results[1:-1]] == [0] * (len(results) - 2)


def test_mastermind_shows_pegs_and_keys_and_pays_for_each_row_left():
    env = make("Mastermind", rows=3)
    env.reset(options={"secret": "red cyan green yellow"})
    assert play(env, "1122")[0].tolist() == [[1, 1, 2, 2, 1, 1], [0] * 6, [0] * 6]
    _, reward, over, _, info = play(env, "1234")
    assert (reward, over, info["won"]) == (2, True, True)
    assert env.step(0)[1:3] == (0, True)


def test_digits_choose_bulls_and_cows_whose_zero_is_not_an_empty_place():
    env = make("Mastermind", digits=4, rows=1)
    env.reset(options={"secret": "0395"})
    observation, reward, over, _, info = play(env, "0912")
    assert observation.tolist() == [[1, 10, 2, 3, 1, 1]]
    assert (env.action_space.n, reward, over, info["won"]) == (5040, 0, True, False)


@pytest.mark.parametrize("by_piece", [False, True])
@pytest.mark.parametrize(("statement", "score"), [("10432", 2), ("10423", -1)])
def test_the_sorting_example_scores_as_in_the_rules(by_piece, statement, score):
    env = make("Sorting", by_piece=by_piece)
    env.reset(options={"secret": "10432"})
    for question in ["AB", "AC", "CD", "CE", "ED", "AD", "BE", "AE"]:
        observation = play(env, question)[0]
    assert observation.tolist() == [1, 2, 2, 2, 0, 0, 2, 1, 1, 1, 0, 0, 0, 0, 0, 8]
    assert play(env, statement)[1:3] == (score, True)


def test_a_full_sheet_allows_only_statements():
    env = make("Sorting", columns=3)
    env.reset(options={"secret": "012"})
    for _ in range(100):
        info = env.step(0)[-1]
    assert info["action_mask"].tolist() == [0] * 3 + [1] * 6
    assert env.step(0)[-1]["illegal"]
    assert play(env, "012")[1:3] == (0, True)


def test_perry_shows_strokes_orientation_and_mark():
    env = make("Perry")
    env.reset(options={"secret": LAYOUT})
    observation = play(env, "1n1e2n1n/2n2n3n3n/3n4n4n4n")[0]
    assert observation[0, :4].tolist() == [[1, 1, 3], [1, 2, 2], [2, 1, 1], [1, 1, 1]]
    assert play(env, LAYOUT)[1:3] == (1, True)


def test_perrys_mask_spells_just_the_guesses_that_the_rules_allow():
    env = make("Perry", orientations=2)
    env.reset(options={"secret": LAYOUT})
    guess = "2n1n1e1n/2n2n3n4n/3n4n4n3n"
    play(env, guess)

    def spelled(env, laid):
        if len(laid) == 24:
            return {laid}
        actions = np.flatnonzero(env.action_masks())
        twins = [copy.copy(env) for _ in actions]
        for twin, action in zip(twins, actions, strict=True):
            twin._episode = copy.copy(env.episode)
            twin.step(action)
        names = [env.action_names[action] for action in actions]
        return set().union(*map(spelled, twins, [laid + name for name in names]))

    turns = [f"{n:05b}".translate(str.maketrans("01", "ne")) for n in range(32)]
    assert spelled(env.unwrapped, "") == {
        f"{a}{t[0]}1n1{t[1]}{b}{t[2]}2n2n3n{c}{t[3]}3n4n4n{d}{t[4]}"
        for a, b, c, d in permutations("1234")
        for t in turns
    }


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("action", [-1, 10**30, 1.5, None, "1122", [0], np.zeros(2, int)])
def test_an_illegal_action_costs_the_penalty_and_changes_nothing(name, action):
    env = make(name, illegal_penalty=2.5)
    before, _ = env.reset(seed=1)
    after, reward, over, stopped, info = env.step(action)
    assert (reward, over, stopped, info["illegal"]) == (-2.5, False, False, True)
    assert same(before, after)


def test_only_illegal_actions_in_a_row_stop_an_episode():
    env = make("Mastermind", digits=4, by_piece=True, max_illegal=2)
    env.reset(seed=1)
    steps = [env.step(digit)[1:4] for digit in (8, 8, 4, 8, 4)]
    assert [reward for reward, _, _ in steps] == [0, -1, 0, -1, -1]
    assert [step[1:] for step in steps] == [(False, False)] * 4 + [(False, True)]


@pytest.mark.parametrize("devious", [False, True])
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_six_resets_with_one_seed_give_one_secret_through_wrappers_too(name, devious):
    env = RecordEpisodeStatistics(FlattenObservation(make(name, devious=devious)))
    before, secrets, games = (random.getstate(), np.random.get_state()), set(), set()
    for _ in range(6):
        games.add(b"".join(result[0].tobytes() for result in random_episode(env, 7)))
        secrets.add(env.unwrapped.view()["secret"])
    assert len(secrets) == len(games) == 1
    assert same(before, (random.getstate(), np.random.get_state()))
    random_episode(env, 8)
    assert devious or env.unwrapped.view()["secret"] not in secrets


@pytest.mark.parametrize(
    ("name", "options", "count"),
    [
        ("Mastermind", {"pegs": 2, "colours": 2}, 4),
        ("Mastermind", {"pegs": 2, "colours": 3, "no_repeats": True}, 6),
        ("Sorting", {"columns": 3}, 6),
    ],
)
def test_every_secret_is_as_likely_as_another(name, options, count):
    encoding, generator = make(name, **options).unwrapped.encoding, np.random.default_rng(1)
    drawn = Counter(encoding.secret(generator) for _ in range(1000 * count))
    assert len(drawn) == count
    assert all(880 < times < 1120 for times in drawn.values())


@pytest.mark.parametrize(
    ("name", "secrets", "move"),
    [
        ("Mastermind", ("3456", "6666"), "1122"),
        ("Sorting", ("10432", "43012"), "AB"),
        ("Perry", (LAYOUT, "1n1n1n2n/2n2n3n3n/3n4e4s4w"), "4n4n4n2n/2n2n3n3n/3n1n1n1n"),
    ],
)
@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_secrets_that_give_the_same_answers_look_the_same(name, secrets, move, mode):
    def seen(secret):
        env = make(name, loss=True, render_mode=mode)
        return env.reset(options={"secret": secret}), play(env, move), env.step(-1), env.render()

    assert same(*map(seen, secrets))


def test_the_devious_hider_makes_best_play_take_its_worst_case():
    env, bot = make("Sorting", devious=True), fewest.bot("sorting", "hard")
    env.reset(seed=1)
    while not (result := play(env, bot(env.unwrapped.view(), random.Random(1))))[2]:
        pass
    assert result[1] == 10 - 7


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_plays_on_as_its_original_does(name):
    env = make(name, loss=True).unwrapped
    action = any_legal(env.reset(seed=1)[1]["action_mask"], random.Random(1))
    twin = pickle.loads(pickle.dumps(env))
    assert same((env.step(action), env.reset()), (twin.step(action), twin.reset()))


@pytest.mark.parametrize(
    ("name", "options", "complaint"),
    [
        ("Mastermind", {"pegs": np.int64(9)}, "pegs must be from 2 to 8, not 9"),
        ("Mastermind", {"columns": 4}, "Mastermind has no option 'columns'"),
        ("Mastermind", {"game": "sorting"}, "plays mastermind or bulls-and-cows, not sorting"),
        ("Mastermind", {"pegs": 7, "colours": 10, "by_piece": False}, "10,000,000 actions"),
        ("Mastermind", {"hider_answers": True}, "takes no hider_answers"),
        ("Sorting", {"block": 2}, "an episode is one game"),
        ("Sorting", {"illegal_penalty": -1}, "illegal_penalty must be a number, 0 or more"),
        ("Sorting", {"seconds": float("nan")}, "seconds must be a number"),
        ("Sorting", {"max_illegal": 0}, "max_illegal must be from 1"),
        ("Sorting", {"loss": "yes"}, "loss must be true or false"),
        ("Perry", {"by_piece": False}, "leave by_piece on"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(name, options, complaint):
    with pytest.raises(fewest.Unreadable, match=complaint):
        make(name, **options)


@pytest.mark.parametrize(
    ("settings", "options", "complaint"),
    [
        ({}, {"pegs": 5}, "reset has no option 'pegs'"),
        ({}, {"secret": 1122}, "A secret is text"),
        ({}, {"secret": "112"}, "A code has 4 pegs"),
        ({"devious": True}, {"secret": "1122"}, "Nobody hides a secret"),
    ],
)
def test_a_bad_reset_is_refused_with_the_cause(settings, options, complaint):
    with pytest.raises(fewest.Unreadable, match=complaint):
        make("Mastermind", **settings).reset(options=options)


def test_nothing_is_played_before_a_reset():
    with pytest.raises(gymnasium.error.ResetNeeded):
        make("Perry").unwrapped.step(0)


@pytest.mark.parametrize("library", ["gymnasium", "pettingzoo", "resvg_py"])
def test_without_the_extra_the_import_names_it(library):
    program = f"import sys; sys.modules['{library}'] = None; import fewest.envs"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install 'fewest[envs]'" in result.stderr.splitlines()[-1]
