"""Inspect's solver for a whole game, and its scorers and metrics."""

from typing import Any

from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from fewest.datasets.scoring import score
from fewest.evals.outcomes import SampleOutcome, summary
from fewest.evals.positions import position_link, position_outcome
from fewest.evals.whole_games import GameTrial


def _trial(state: TaskState, strict: bool) -> GameTrial:
    sample = state.metadata
    return GameTrial(sample["game"], sample["options"], sample["secret"], strict=strict)


@solver
def play_game(strict: bool = False) -> Solver:
    """Holds the conversation, in which each reply is answered with the new position."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        trial = _trial(state, strict)
        while not (trial.is_over or state.completed):
            state = await generate(state)
            trial.reply(state.output.completion)
            state.messages.append(ChatMessageUser(content=trial.prompt))
        return state

    return solve


@metric
def figures() -> Metric:
    """The figures of `summary`, and the mean reward where samples have one."""

    def compute(scores: list[SampleScore]) -> Value:
        if not scores:  # Inspect asks before the first sample has ended.
            return float("nan")
        values: list[Any] = [one.score.as_dict() for one in scores]
        found = summary([SampleOutcome(*map(value.get, SampleOutcome._fields)) for value in values])
        if "reward" in values[0]:
            found["reward"] = sum(value["reward"] for value in values) / len(values)
        return found

    return compute


def _score(value: dict[str, float], answer: str | None, link: str) -> Score:
    return Score(
        value=value, answer=answer, explanation=f"[Review]({link})", metadata={"review": link}
    )


@scorer(metrics=[figures()])
def game_loss(strict: bool, server: str) -> Scorer:
    """Replays the model's replies, so it also suits a game that a limit cut short, or a log."""

    async def judge(state: TaskState, target: Target) -> Score:
        trial = _trial(state, strict)
        for message in state.messages:
            if message.role == "assistant" and not trial.is_over:
                trial.reply(message.text)
        moves = " ".join(turn.move for turn in trial.position.turns)
        return _score(trial.outcome()._asdict(), moves, trial.link(server))

    return judge


@scorer(metrics=[figures()])
def move_loss(strict: bool, server: str) -> Scorer:
    """Scores the reply to a dataset's row, which is the sample's metadata."""

    async def judge(state: TaskState, target: Target) -> Score:
        row = state.metadata
        scored = score(row, state.output.completion, strict)
        value = position_outcome(row, scored)._asdict() | {"reward": scored["reward"]}
        return _score(value, scored["move"], position_link(row, scored, server))

    return judge
