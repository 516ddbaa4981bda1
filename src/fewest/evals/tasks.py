"""The tasks that Inspect finds as `fewest/NAME`.

Inspect imports this whenever it looks for a task, so the rest is imported only when one is made.
"""

from typing import Any

from inspect_ai import Task, task

from fewest.coach.links import USUAL_SERVER


def _whole_games(name: str) -> None:
    @task(name=name)
    def whole_games(
        size: int = 100,
        seed: int = 0,
        strict: bool = False,
        server: str = USUAL_SERVER,
        **options: Any,
    ) -> Task:
        """Plays against `size` secrets. Other arguments are the game's options."""
        from fewest.evals.building import games_task

        return games_task(name, size, seed, strict, server, options)


for _game in ("mastermind", "bulls-and-cows", "sorting", "perry"):
    _whole_games(_game)


@task
def positions(
    game: str | None = None,
    size: int = 300,
    seed: int = 0,
    level: str | None = None,
    strict: bool = False,
    server: str = USUAL_SERVER,
    **options: Any,
) -> Task:
    """Asks for one move in `size` positions of the test split: of one game, or of each in turn."""
    from fewest.evals.building import positions_task

    return positions_task(game, size, seed, level, strict, server, options)
