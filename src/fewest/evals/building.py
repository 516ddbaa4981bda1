"""Puts Inspect's tasks together from samples, a solver and a scorer."""

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.solver import generate

from fewest.core.options import Given
from fewest.datasets.rows import VERSION
from fewest.evals.samples import rows_of, secrets_of
from fewest.evals.scorers import game_loss, move_loss, play_game
from fewest.evals.whole_games import GameTrial

_GAMES_VERSION = 1
"""Raise it if the prompts, the secrets or the scoring of the whole games change."""


def games_task(game: str, size: int, seed: int, strict: bool, server: str, options: Given) -> Task:
    secrets = secrets_of(game, size, seed, options)
    opening = GameTrial(game, options, secrets[0], strict=strict).prompt
    samples = [
        Sample(
            opening, target=secret, metadata={"game": game, "options": options, "secret": secret}
        )
        for secret in secrets
    ]
    return Task(
        MemoryDataset(samples, name=game),
        solver=play_game(strict),
        scorer=game_loss(strict, server),
        version=_GAMES_VERSION,
    )


def positions_task(
    game: str | None,
    size: int,
    seed: int,
    level: str | None,
    strict: bool,
    server: str,
    options: Given,
) -> Task:
    samples = [
        Sample(row["prompt"], target=row["best"][0], id=row["id"], metadata=row)
        for row in rows_of(game, size, seed, level, options)
    ]
    return Task(
        MemoryDataset(samples, name="positions"),
        solver=generate(),
        scorer=move_loss(strict, server),
        version=VERSION,
    )
