"""What simple players score in the tasks for language models, to set a model's figures beside.

Run `python -m benchmarks.baselines` from the repository's root. It prints the table of
docs/language-models.md, for the tasks' default secrets and positions.
"""

import argparse
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from fewest import api, games
from fewest.coach.advice import Position
from fewest.core.board import History
from fewest.datasets.scoring import score
from fewest.evals.outcomes import SampleOutcome, summary
from fewest.evals.positions import position_outcome
from fewest.evals.samples import rows_of, secrets_of
from fewest.evals.whole_games import GameTrial
from fewest.games.mastermind.env import ENV as CODE_ENV
from fewest.games.mastermind.plain.filter import CodeFilter
from fewest.games.mastermind.plain.heuristics import ONE_STEP
from fewest.games.mastermind.plain.scoring import code_list
from fewest.games.perry.env import ENV as PERRY_ENV
from fewest.games.perry.notation import MASTER
from fewest.games.perry.values import PerryPosition
from fewest.games.sorting.answers import known_order
from fewest.games.sorting.bots import ask_anything_new
from fewest.games.sorting.estimates import evenest_questions
from fewest.games.sorting.order import PartialOrder, question_text

Rule = Callable[[Any, History, Random], str | None]

TASKS = ("mastermind", "bulls-and-cows", "sorting", "perry", "positions")
PLAYERS = ("random", "consistent", "Knuth", "optimal")
GAMES, POSITIONS, SEED = 100, 300, 0


def any_code(board: Any, history: History, random: Random) -> str:
    return str(board.random_secret(random))


def knuth_code(board: Any, history: History, random: Random) -> str:
    codes = CodeFilter(board).codes_left(history)[1]
    return ONE_STEP["knuth"](board, history, code_list(board, codes))


def any_question(board: Any, history: History, random: Random) -> str:
    order = known_order(board.columns, history)
    if not order.open_questions():
        return order.statement()
    return question_text(random.choice(PartialOrder.of(board.columns).open_questions()))


def evenest_question(board: Any, history: History, random: Random) -> str:
    order = known_order(board.columns, history)
    return question_text(evenest_questions(order)[0]) if order.count() > 1 else order.statement()


def any_layout(board: Any, history: History, random: Random) -> str:
    standing = PerryPosition.after(board, history)
    loose = [kind for kind, count in enumerate(standing.kinds.tiles) for _ in range(count)]
    turns = [
        cell.tile.orientation if cell.tile and cell.mark == MASTER else random.choice(board.turns)
        for cell in standing.cells
    ]
    return standing.layout(tuple(random.sample(loose, len(loose))), turns)


_CODES: dict[str, Rule] = {
    "random": any_code,
    "consistent": CODE_ENV.fitting_secret,
    "Knuth": knuth_code,
}
RULES: dict[str, dict[str, Rule]] = {
    "mastermind": _CODES,
    "bulls-and-cows": _CODES,
    "sorting": {"random": any_question, "consistent": ask_anything_new, "Knuth": evenest_question},
    "perry": {"random": any_layout, "consistent": PERRY_ENV.fitting_secret},
}


def reply_of(player: str, position: Position, random: Random) -> str:
    if player == "optimal":
        move = api.guessing_coach(position.game).hint(position, "expected", 60).move
    else:
        board = games.guessing_game(position.game).board(position.options)
        move = RULES[position.game][player](board, position.turns, random)
    return f"Move: {move}"


def game_outcomes(game: str, player: str) -> Iterator[SampleOutcome]:
    random = Random(SEED)
    for secret in secrets_of(game, GAMES, SEED, {}):
        trial = GameTrial(game, {}, secret, strict=True)
        while not trial.is_over:
            trial.reply(reply_of(player, trial.position, random))
        yield trial.outcome()


def table_rows(task: str) -> Iterator[str]:
    rows = rows_of(None, POSITIONS, SEED, None, {}) if task == "positions" else []
    for player in PLAYERS:
        random, outcomes = Random(SEED), []
        for row in rows:
            position = api.read_position(row["game"], row["options"], row["history"])
            scored = score(row, reply_of(player, position, random), strict=True)
            outcomes.append(position_outcome(row, scored))
        if not rows and player in (*RULES[task], "optimal"):
            outcomes = list(game_outcomes(task, player))
        if outcomes:
            yield table_row(task, player, summary(outcomes))


def table_row(task: str, player: str, found: dict[str, float]) -> str:
    loss = "{loss:.3f} ({loss_low:.3f} to {loss_high:.3f})".format(**found)
    figures = f"{found['solved']:.0%} | {found['moves']:.2f} | {loss}"
    return f"| `{task}` | {player} | {figures} | {found['contradicting']:.0%} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.baselines", description=__doc__)
    parser.add_argument("--task", choices=TASKS, help="Only this task's rows.")
    chosen = parser.parse_args().task
    print("| task | player | solved | moves | loss, with its interval | contradicting |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")
    for task in [chosen] if chosen else TASKS:
        for row in table_rows(task):
            print(row, flush=True)


if __name__ == "__main__":
    main()
