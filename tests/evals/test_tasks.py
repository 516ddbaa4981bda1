"""The tasks as Inspect runs them, with its mock model and with scripted ones."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlsplit

import pytest

import fewest
from fewest.evals.samples import rows_of

pytestmark = pytest.mark.slow

GAMES = {"mastermind": 10, "bulls-and-cows": 10, "sorting": 10, "perry": 1}
"""Each with the most that a game can lose."""


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """Runs a task with a function from the user's messages to a reply, and gives its log."""
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(task, script, settings=(), **arguments):
        def answer(messages, *_):
            asked = [message.text for message in messages if message.role == "user"]
            output = ModelOutput.from_content("scripted", script(asked))
            output.usage = ModelUsage()  # Or else the mock downloads a tokenizer, to count.
            return output

        model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
        common = {"log_dir": str(tmp_path), "display": "none", **dict(settings)}
        # Inspect runs its own event loop, which it cannot do on a thread that Playwright has used.
        with ThreadPoolExecutor(1) as thread:
            job = thread.submit(
                inspect_ai.eval, f"fewest/{task}", model, task_args=arguments, **common
            )
        (log,) = job.result()
        assert log.status == "success", log.error
        return log

    return run


def figures(log):
    return {name: one.value for name, one in log.results.scores[0].metrics.items()}


def scores(log):
    return [score for sample in log.samples for score in sample.scores.values()]


def perfect(game, **options):
    """Reads the turns from the latest prompt, as a model would have to."""

    def script(asked):
        turns = []
        for line in re.findall(r"^\d+\. (.*)", asked[-1], re.MULTILINE):
            move, _, answer = line.partition(" got ")
            turns.append(f"{move}={answer}" if answer else line)
        return f"Thinking…\nMove: {fewest.hint(game, turns, **options).move}"

    return script


def reviewed(link):
    address = urlsplit(link)
    query = dict(parse_qsl(address.query, keep_blank_values=True))
    options = {name: int(v) if v.isdecimal() else v for name, v in query.items()}
    del options["secret"], options["moves"]
    game = address.path.removeprefix("/review/")
    return fewest.review(game, query["secret"], query["moves"].split(), **options)


@pytest.mark.parametrize("game", GAMES)
def test_perfect_replies_lose_nothing(game, evaluate):
    log = evaluate(game, perfect(game), size=3, strict=True)
    found = figures(log)
    zeros = "loss", "loss_low", "loss_high", "invalid", "contradicting", "estimated"
    assert [found[name] for name in zeros] == [0] * 6
    reviews = [reviewed(score.metadata["review"]) for score in scores(log)]
    assert [review.accuracy for review in reviews] == [100] * 3
    if game != "perry":
        assert found["solved"] == 1
        assert found["moves"] == pytest.approx(sum(review.used for review in reviews) / 3)


@pytest.mark.parametrize("game", GAMES)
def test_silence_scores_worst(game, evaluate):
    found = figures(evaluate(game, lambda asked: "", size=2))
    assert (found["solved"], found["invalid"], found["loss"]) == (0, 1, GAMES[game])
    assert found["moves"] == (7 if game == "perry" else 11)


def test_a_stubborn_player_is_charged_for_each_fault(evaluate):
    script = lambda asked: "Move: 1123" if len(asked) % 2 else "Hm."  # noqa: E731
    log = evaluate("mastermind", script, {"epochs": 2}, size=2, rows=4, server="https://a.example/")
    found = figures(log)
    assert (found["solved"], found["moves"], found["loss"]) == (0, 5, pytest.approx(3))
    assert (found["invalid"], found["contradicting"]) == (3 / 7, 3 / 4)
    link = scores(log)[0].metadata["review"]
    assert re.fullmatch(r"https://a.example/review/mastermind\?secret=\d{4}&moves=\S+&rows=4", link)
    assert link in scores(log)[0].explanation


def test_a_game_ends_once_it_has_lost_all_that_it_can(evaluate):
    (score,) = scores(evaluate("sorting", lambda asked: "Move: AB", size=1))
    assert (score.value["replies"], score.value["loss"], score.value["solved"]) == (11, 10, 0)


def test_a_game_that_a_limit_cuts_short_counts_as_given_up(evaluate):
    found = figures(evaluate("sorting", perfect("sorting"), {"message_limit": 4}, size=2))
    assert (found["solved"], found["loss"], found["invalid"]) == (0, 10, 0)


def test_positions_are_scored_by_their_rows(evaluate):
    rows = {row["prompt"]: row for row in rows_of(None, 6, 0, None, {})}
    assert [row["game"] for row in rows.values()] == [*GAMES][:3] * 2

    log = evaluate("positions", lambda asked: f"Move: {rows[asked[0]]['best'][-1]}", size=6)
    found = figures(log)
    assert (found["solved"], found["loss"], found["reward"], found["contradicting"]) == (1, 0, 1, 0)
    assert found["moves"] == pytest.approx(sum(row["expected"] for row in rows.values()) / 6)
    assert [reviewed(one.metadata["review"]).moves[-1].loss for one in scores(log)] == [0] * 6

    def repeat(asked):
        return "Move: " + rows[asked[0]]["history"][0].partition("=")[0]

    found = figures(evaluate("positions", repeat, size=6))
    assert (found["solved"], found["loss"], found["contradicting"]) == (0, 1, 1)
    assert (found["invalid"], found["reward"]) == (0, pytest.approx(0.1))


@pytest.mark.parametrize(
    ("task", "arguments", "why"),
    [
        ("mastermind", {"pegs": 20}, "pegs must be from 2 to 8"),
        ("sorting", {"size": "many"}, "size must be from 1 to 100000"),
        ("sorting", {"devious": True}, "leave devious off"),
        ("positions", {"pegs": 3}, "name the game too"),
        ("positions", {"game": "perry"}, "has no dataset"),
    ],
)
def test_a_bad_argument_is_named(task, arguments, why, evaluate):
    with pytest.raises(Exception, match=why):
        evaluate(task, str, **arguments)


def test_one_command_runs_the_mock_model(tmp_path):
    # The mock would download a tokenizer to count its tokens, and estimates them if it has none.
    (tmp_path / "tiktoken.py").write_text("raise ImportError")
    paths = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    command = "eval fewest/positions --model mockllm/model -T game=sorting -T columns=5 -T size=4"
    subprocess.run(
        [sys.executable, "-m", "inspect_ai", *command.split(), "--log-format", "json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": paths, "XDG_DATA_HOME": str(tmp_path)},
        capture_output=True,
        check=True,
    )
    log = json.loads(next(tmp_path.glob("logs/*positions*.json")).read_bytes())
    found = {name: one["value"] for name, one in log["results"]["scores"][0]["metrics"].items()}
    assert (found["loss"], found["invalid"], found["reward"], len(log["samples"])) == (1, 1, 0, 4)
