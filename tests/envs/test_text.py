import json
from random import Random

import gymnasium
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from hypothesis import strategies as st

import fewest
from fewest.envs import text_env
from tests.envs.driving import make, random_episode
from tests.support.parts import games_with

pytestmark = pytest.mark.filterwarnings("error")

LAYOUT = "1n1e1n2n/2s2n3n3n/3n4w4n4n"
CAPTURE = "capture quick-sort in-place worst-o-n2"
HEADING_THEN_GUESS = "Time for a final guess:\n1. The 5 stays where it was in 5091\nGUESS: 5910"


def understood(game, reply, after=(), **options):
    env = text_env(game, **options).unwrapped
    env.reset(seed=1)
    for move in after:
        env.step(move)
    return env._move_in(reply)


@pytest.mark.parametrize("game", games_with("env"))
def test_gymnasiums_checker_passes(game):
    check_env(text_env(game).unwrapped)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in games_with("env")),
        ("mastermind", {"pegs": 2, "colours": 10}),
        ("sorting", {"columns": 10}),
        ("perry", {"orientations": 1, "devious": True}),
        ("casino", {"players": 4, "guided": True, "opponent": "easy"}),
    ],
)
def test_a_wordy_player_gets_through_a_whole_game(game, options):
    def transcript():
        env, random, over = text_env(game, **options), Random(1), False
        prompts = [env.reset(seed=1)[0]]
        assert prompts[0].startswith(env.unwrapped.rules)
        while not over:
            move = fewest.bot(game, "medium")(env.unwrapped.view(), random)
            form = random.choice(["{}", "Hmm.\nI go for **{}**.", "{1}\nMove: {0}\nGood luck!"])
            prompt, _, over, _, info = env.step(form.format(move, prompts[-1]))
            assert (info["move"], info["error"]) == (move, None)
            assert prompt.endswith("Your move?") != over
            prompts.append(prompt)
        return prompts

    assert transcript() == transcript()


@pytest.mark.parametrize(
    "reply",
    [
        "3345",
        " Green, GREEN yellow  black.",
        "３３４５",
        "[3, 3, 4, 5]",
        "3-3-4-5",
        "33 45",
        "My guess is green, green, yellow and black",
        "green (3), green (3), yellow (4), black (5)",
        "1122 got 1 black, 2 white. So I try 3345!",
        "I try 3345, since 1122 got 1 black, 2 white.",
        "I try 3345, which wins with a chance of 0.1234",
        "Guess: 1122, one key.\nSo now `3345`.",
        "My last guess: 1239, which was invalid.\nOne possible guess: 6666.\nBut I choose 3345.",
        "Guess: 3345\nIf that fails, 6666 is next.",
        "Move: 6666\nNo, wait.\n**Move:** 3345 (not 1234)",
        "Move:\n```\n3345\n```",
        "<think>Move: 6666</think>3345",
        "<answer>3 3 4 5</answer> and then 6666",
        '{"move": "3345", "why": "unlike 6666"}',
        '```json\n{\n  "guess": [3, 3, 4, 5]\n}\n```',
        r"So $\boxed{\text{3345}}$, not 6666.",
        "Time for a final guess:\n1. The 5 stays where it was in 5061\nGUESS: 3345",
        "Time for a final guess:\n1. The 5 stays where it was in 5061\nSo I go with 3345.",
        "Final answer:\n1122 gave nothing.\nThat leaves 3345.",
        "My final guess: let me think.\nGuess: 3345",
        "Final answer: since 1122 gave nothing, 3345",
        "Move:\n3345 (new colours)\nIf that fails, 6666.",
        "Move:\n- 3345",
        "Move:\n3\n3\n4\n5",
        "Move: 3345\nNext guess: 6666, if that fails.",
        "Move: 3345\nReason for this move: 1122 gave nothing.",
        "Last move: 1122, one key.\nSo now 3345.",
        "## Guess: 3345\nThen 6666.",
        json.dumps({"analysis": "1122 gave nothing", "guess": [3, 3, 4, 5]}, indent=2),
        json.dumps({"guess": ["green", "green", "yellow", "black"], "plan": "6666"}, indent=2),
        json.dumps({"final_answer": 3345, "why": "A weaker move: 6666"}),
        json.dumps({"past": [{"guess": "1122"}], "nextGuess": "3345", "options": ["6666"]}),
        json.dumps({"reply": {"action": "guess", "move": [3, 3, 4, 5], "then": "6666"}}, indent=1),
        'So far: {"guess": "1122", "answer": "1,0"}. I try 3345.',
        "{'analysis': '1122 gave nothing', 'guess': [\n 3,\n 3,\n 4,\n 5,\n]}",
        "analysis: 1122 gave nothing\nguess:\n  - 3\n  - 3\n  - 4\n  - 5\n",
        pytest.param('{"a":' * 3_000 + "3345", id="deep"),
        pytest.param("Let me think. " * 10_000 + "3345", id="long"),
    ],
)
def test_a_guess_is_found_however_it_is_dressed(reply):
    assert understood("mastermind", reply, after=["1122"]) == "3345"


@pytest.mark.parametrize(
    ("game", "reply", "move"),
    [
        ("bulls-and-cows", "I'll say 0395.", "0395"),
        ("bulls-and-cows", HEADING_THEN_GUESS, "5910"),
        ("sorting", json.dumps({"known": "A > B", "question": ["C", "D"]}, indent=2), "CD"),
        ("sorting", '{"answer": {"A": 1, "B": 0, "C": 4, "D": 3, "E": 2}, "by": "AB"}', "10432"),
        ("perry", json.dumps({"guess": LAYOUT.split("/")}, indent=2), LAYOUT),
        ("casino", json.dumps({"move": CAPTURE.split(), "or": "pass"}, indent=2), CAPTURE),
        ("sorting", "cd", "CD"),
        ("sorting", "Move: c, d", "CD"),
        ("sorting", "Which is bigger, C or D?", "CD"),
        ("sorting", "Is C greater than D?", "CD"),
        ("sorting", "A good one would be to compare C with D.", "CD"),
        ("sorting", "A > B, so the values are 1 0 4 3 2", "10432"),
        ("sorting", "So B=0, A=1, C=4, D=3 and E=2.", "10432"),
        ("sorting", "Final answer: B < A < E < D < C", "10432"),
        ("sorting", "It must be C > D > E > A > B.", "10432"),
        ("perry", "Here:\n1n 1e 1n 2n\n2s 2n 3n 3n\n3n 4w 4n 4n\nDone.", LAYOUT),
        ("perry", "Move:\nRow 1: 1N 1E 1N 2N\nRow 2: 2S 2N 3N 3N\nRow 3: 3N 4W 4N 4N", LAYOUT),
        ("perry", f"1. {LAYOUT.replace('e', 'w')}\n{LAYOUT}", LAYOUT),
        ("casino", "I capture In-place and worst-o-n2 with my Quick sort.", CAPTURE),
        ("casino", "I play quick-sort to capture in-place, worst-o-n2", CAPTURE),
        ("casino", "I could claim stable, but I will pass.", "pass"),
        ("casino", "Move: place in-place", "place in-place"),
        ("casino", "That is wrong, so I dispute.", "dispute"),
        ("casino", "I'll draw from the RED stack", "draw red"),
    ],
)
def test_each_games_moves_are_found_in_plain_words(game, reply, move):
    assert understood(game, reply) == move


@pytest.mark.parametrize(
    ("game", "reply", "complaint"),
    [
        ("mastermind", "", "No move was found"),
        ("mastermind", "I give up, sorry.", "No move was found"),
        ("mastermind", "<think>It may be 1234, unless", "No move was found"),
        ("mastermind", "12345", "A code has 4 pegs, not 5"),
        ("mastermind", "1234 might do.\nMove: 123", "A code has 4 pegs, not 3"),
        ("mastermind", "1234 might do, but I prefer 1239.", "'9' is not a colour"),
        ("mastermind", "Move: 123, since 1122 got no key", "A code has 4 pegs, not 3"),
        ("mastermind", "Move:\n123\nLater 4455.", "A code has 4 pegs, not 3"),
        ("mastermind", "Move: red red cyan\nLater 4455.", "A code has 4 pegs, not 3"),
        ("mastermind", '{"why": "1122", "guess": [\n3,\n3,\n4]}', "A code has 4 pegs, not 3"),
        ("mastermind", None, "A reply is text"),
        ("bulls-and-cows", "My guess: 8487", "8 is used twice"),
        ("sorting", "Move: AZ", "'Z' is not a column"),
        ("casino", "Move: capture quick-sort stable in-plac", "did you mean in-place"),
        ("casino", "Move: capture quick-sort in-place stabel", "did you mean stable"),
        ("casino", "pass", "It is time to play a card"),
    ],
)
def test_an_invalid_move_costs_what_the_prompt_says_and_no_turn(game, reply, complaint):
    env = text_env(game, illegal_penalty=0.25)
    rules, _ = env.reset(seed=1)
    before = env.unwrapped.view()
    prompt, reward, over, stopped, info = env.step(reply)
    assert "it takes 0.25 from your reward" in rules
    assert (reward, over, stopped, info["illegal"]) == (-0.25, False, False, True)
    assert complaint in info["error"] and complaint in prompt
    assert env.unwrapped.view() == before


@pytest.mark.parametrize("game", games_with("env"))
def test_no_reply_raises(game):
    env = text_env(game)
    parts = ["Move:", "guess =", "\n", "1", "1n", "A", "<", "red", "claim", "stable", " ", "}"]
    parts += ['{"move":', '{"guess": [', "]", '"', "null"]

    @settings(max_examples=60, deadline=None, derandomize=True, database=None)
    @given(st.lists(st.sampled_from(parts) | st.text(max_size=3), max_size=30).map("".join))
    def reply_with(text):
        env.reset(seed=1)
        info = env.step(text)[-1]
        assert (info["move"] is None) == info["illegal"] == bool(info["error"])

    reply_with()


def test_a_model_that_never_moves_is_stopped_without_seeing_the_secret():
    env = text_env("mastermind", max_illegal=3)
    env.reset(options={"secret": "6543"})
    steps = [env.step("What?") for _ in range(3)]
    assert [step[3] for step in steps] == [False, False, True]
    assert "6543" not in str(steps) and "stopped" in steps[-1][0]


def test_a_seed_gives_the_secret_that_it_gives_in_numbers():
    numbers, words = make("Mastermind"), text_env("mastermind", loss=True)
    random_episode(numbers, seed=5)
    words.reset(seed=5)
    assert words.step("1111")[-1]["loss"] == pytest.approx(0.535, abs=1e-3)
    assert words.step(numbers.unwrapped.view()["secret"])[1:3] == (9, True)


def test_an_unknown_game_or_level_is_refused():
    with pytest.raises(fewest.Unreadable, match="There is no game 'chess'"):
        text_env("chess")
    with pytest.raises(fewest.Unreadable, match="There is no level 'expert'"):
        text_env("casino", opponent="expert")


@pytest.mark.parametrize("game", ["mastermind", "casino"])
def test_a_reply_that_makes_no_move_has_no_loss(game):
    env = text_env(game, loss=True)
    infos = [env.reset(seed=1)[-1], env.step("Hmm, let me see.")[-1], env.step("Move: 1")[-1]]
    assert [(info["loss"], info["exact"]) for info in infos] == [(None, None)] * 3
    assert env.spec.id == "fewest/Text-v2"


def test_version_0_keeps_its_episodes_even_when_made_from_a_saved_spec():
    saved = EnvSpec("fewest/Text-v0", "fewest.envs.text:TextEnv", kwargs={"game": "bulls-and-cows"})
    for env in (text_env("bulls-and-cows", version=0, loss=True), gymnasium.make(saved, loss=True)):
        env.reset(seed=1)
        info = env.step("Hmm, let me see.")[-1]
        assert (env.spec.id, info["loss"], info["exact"]) == ("fewest/Text-v0", 0.0, True)
        assert env.unwrapped._move_in(HEADING_THEN_GUESS) == "5091"
    with pytest.raises(fewest.Unreadable, match="0, 1 or 2"):
        text_env("mastermind", version=3)


@pytest.mark.parametrize(
    ("game", "move"), [("mastermind", "1122"), ("sorting", "AB"), ("perry", LAYOUT)]
)
def test_a_strict_environment_says_so_and_plays_only_a_marked_move(game, move):
    env = text_env(game, strict=True)
    assert "Only that line counts" in env.reset(seed=1)[0]
    assert "Only that line counts" not in text_env(game).reset(seed=1)[0]
    prompt, reward, *_, info = env.step(f"I choose {move}.")
    assert (reward, info["move"], "no marked move" in prompt) == (-1, None, True)
    assert env.step(f"I choose this.\nMove: {move}")[-1]["move"] == move
