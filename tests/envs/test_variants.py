"""Mastermind's variants and palettes in the environments, checked against the rules."""

from contextlib import suppress
from itertools import product
from random import Random

import pytest
from gymnasium.vector import AutoresetMode

from fewest import Illegal
from fewest.envs import text_env
from fewest.envs.vector import NativeVectorEnv
from tests.envs.driving import any_legal, make, play
from tests.envs.test_text import understood
from tests.envs.test_vector import Both

pytestmark = pytest.mark.filterwarnings("error")

KEYS = ("counted", "placed", "black")
SMALL = [
    {"pegs": 3, "colours": 3, "keys": keys, "blanks": blanks, "no_repeats": no_repeats}
    for keys, blanks, no_repeats in product(KEYS, (False, True), (False, True))
]
BOX = "red,blue,green,yellow,white,orange"


def legal_guesses(state):
    legal = []
    for guess in state.board.moves():
        with suppress(Illegal):
            state.board.check_move(state.histories[1], guess)
            legal.append(guess)
    return legal


@pytest.mark.parametrize("by_piece", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        *({**options, "hard_mode": True} for options in SMALL),
        {"pegs": 5, "colours": 2, "blanks": True, "hard_mode": True},
        *SMALL[2:4],
    ],
    ids=str,
)
def test_a_mask_allows_just_what_leads_to_a_legal_guess(options, by_piece):
    env, random = make("Mastermind", by_piece=by_piece, rows=4, **options).unwrapped, Random(1)
    names = env.action_names
    for seed in range(2):
        info, over = env.reset(seed=seed)[1], False
        while not over:
            begun = "".join(names[action] for action in env.episode.draft)
            starts = {g[: len(begun + names[0])] for g in legal_guesses(env.episode.state)}
            assert info["action_mask"].tolist() == [begun + name in starts for name in names]
            seen, _, over, _, info = env.step(any_legal(info["action_mask"], random))
            assert seen in env.observation_space and not info["illegal"]


@pytest.mark.slow
def test_the_masks_of_the_largest_board_never_lead_into_a_dead_end():
    options = {"pegs": 8, "colours": 10, "rows": 3, "blanks": True, "hard_mode": True}
    env, random = make("Mastermind", **options), Random(1)
    info = env.reset(seed=1)[1]
    for _ in range(8 * 3):
        *_, over, _, info = env.step(any_legal(info["action_mask"], random))
    assert over and len(env.unwrapped.view()["history"]) == 3


@pytest.mark.parametrize(
    "options",
    [
        {"colours": 3, "keys": "placed", "blanks": True},
        {"pegs": 2, "keys": "black", "blanks": True, "no_repeats": True, "by_piece": True},
        {"pegs": 2, "colours": 2, "blanks": True, "by_piece": True},
        {"pegs": 3, "colours": 3, "keys": "placed", "blanks": True, "hard_mode": True},
        {"pegs": 3, "palette": "grey,blank", "keys": "black", "hard_mode": True, "by_piece": True},
        {"pegs": 3, "colours": 4, "blanks": True, "hard_mode": True},
    ],
    ids=str,
)
def test_the_native_vector_environment_agrees_on_variants(options):
    both = Both("Mastermind", AutoresetMode.SAME_STEP, rows=4, max_illegal=3, **options)
    assert isinstance(both.native, NativeVectorEnv)
    both.reset(seed=3)
    assert sum(both.step_at_random()[2].sum() for _ in range(40)) >= 5


@pytest.mark.parametrize(
    ("keys", "row", "words"),
    [
        ("counted", [2, 2, 1, 7, 1, 1], "1 red, 1 white"),
        ("placed", [2, 2, 1, 7, 0, 2, 1, 0], "-bw-"),
        ("black", [2, 2, 1, 7, 1], "1 red"),
    ],
)
def test_an_answer_is_shown_whole_and_a_guess_that_ignores_it_is_illegal(keys, row, words):
    options = {"keys": keys, "blanks": True, "hard_mode": True, "red_keys": True, "palette": BOX}
    env = make("Mastermind", **options)
    env.reset(options={"secret": "1234"})
    assert play(env, "221_")[0][0].tolist() == row
    assert play(env, "2222")[1] == -1 and play(env, "1234")[1:3] == (9, True)

    env = text_env("mastermind", **options)
    rules = env.reset(options={"secret": "1234"})[0]
    assert all(part in rules for part in ("2 blue", "red key", "hard mode", "123_"))
    assert "black" not in rules and ("white key" in rules) == (keys != "black")
    assert f"1. 221_ got {words}\n" in env.step("So blue, blue, red and empty.")[0]
    assert "does not fit the answer to guess 1" in env.step("Move: 2222")[-1]["error"]


def test_bulls_and_cows_has_a_hard_mode():
    env = make("Mastermind", digits=3, hard_mode=True)
    env.reset(options={"secret": "012"})
    assert play(env, "345")[-1]["action_mask"].sum() == 7 * 6 * 5
    assert play(env, "013")[-1]["illegal"]


def test_holes_count_towards_the_number_of_actions():
    assert make("Mastermind", blanks=True).action_space.n == 7**4 - 1
    assert make("Mastermind", colours=10, blanks=True).unwrapped.action_names[-2:] == ("0", "_")


@pytest.mark.slow
def test_a_picture_shows_the_palette_the_holes_and_each_placed_key():
    def frame(secret, guess, **options):
        env = make("Mastermind", rows=2, render_mode="rgb_array", keys="placed", **options)
        env.reset(options={"secret": secret})
        play(env, guess)
        return env.render().tobytes()

    frames = [
        frame("1222", "1111"),
        frame("2221", "1111"),
        frame("1222", "1111", red_keys=True),
        frame("1222", "1111", palette="brown,grey"),
        frame("1222", "111_", blanks=True),
    ]
    assert len(set(frames)) == len(frames)


@pytest.mark.parametrize(
    ("options", "reply", "move"),
    [
        ({}, "Move: RRGY", "1134"),
        ({}, "Move: RRGY since 1122 got no key", "1134"),
        ({}, "Final answer: **r, r, g, y** (not 6666)", "1134"),
        ({}, '{"move": ["R", "R", "G", "Y"]}', "1134"),
        ({}, "Final answer: By elimination, 3345", "3345"),
        ({"pegs": 5, "palette": BOX}, "Move: worry", "56114"),
        ({"pegs": 5, "palette": BOX}, "Move: Worry not, I play 12345", "12345"),
        ({"pegs": 5, "palette": BOX}, "Final answer:\nWorry, but 12345", "12345"),
        ({"pegs": 5, "palette": BOX}, "12345 it is, so do not\nworry", "12345"),
        ({"palette": "grey,brown,blank"}, "I try gray, brown, blank and grey.", "1231"),
        ({"palette": "grey,brown,blank"}, "I try 12_1 next.", "1231"),
        ({"blanks": True}, "I try __12.\n____", "__12"),
        ({"blanks": True}, r"\boxed{12\_4}", "12_4"),
        ({"blanks": True}, "I try 1, 2, empty, 4, unlike before.", "12_4"),
        ({"blanks": True}, "Move: R_GY", "1_34"),
    ],
)
def test_a_reply_may_use_the_palette_holes_and_marked_initials(options, reply, move):
    assert understood("mastermind", reply, **options) == move


@pytest.mark.parametrize(
    ("version", "reply"),
    [(2, "worry"), (2, "No need to\nworry."), (2, "Guess: worry"), (2, "w o r r y")]
    + [(version, "Move: WORRY") for version in (0, 1)],
)
def test_initials_count_nowhere_else(version, reply):
    env = text_env("mastermind", version=version, pegs=5, palette=BOX)
    env.reset(seed=1)
    assert env.step(reply)[-1]["move"] is None


@pytest.mark.parametrize("version", [0, 1])
def test_released_versions_keep_the_wording_of_their_refusals(version):
    def error(game, reply):
        env = text_env(game, version=version)
        env.reset(seed=1)
        return env.step(reply)[-1]["error"]

    assert error("mastermind", "Move: blue red red red") == (
        "'blue' is not a colour here; use 1 to 6, or red, cyan, green, yellow, black, white."
    )
    assert error("bulls-and-cows", "8487") == "8 is used twice, and this game allows no repeats."
