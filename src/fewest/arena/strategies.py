"""Makes a bot of a whole strategy, which is either built by `solve` or read from a file."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fewest import api, games
from fewest.arena import functions
from fewest.arena.forfeits import BotFault
from fewest.arena.programs import BotCommand
from fewest.arena.settings import Progress
from fewest.coach import strategy_file
from fewest.coach.advice import Goal, Node, Task
from fewest.core.board import Board
from fewest.core.game import View
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable

_GOALS: dict[str, Goal] = {"optimal": "expected", "optimal-worst": "worst"}


@dataclass(frozen=True, eq=False)
class TreeBot:
    """A bot that looks its moves up in a strategy tree, and so needs no process."""

    board: Board
    root: Node

    async def move(self, view: View, seed: int) -> str:
        node = self.root
        for turn in view["history"]:
            if turn["move"] != node["move"] and turn["move"] != self.board.read_move(node["move"]):
                raise BotFault(
                    # Translators: this follows a bot's name.
                    tr("has no move after {move}, which it did not choose.", move=turn["move"])
                )
            node = node["next"].get(turn["answer"]) or self._respelt(node, **turn)
        return str(node["move"])

    def _respelt(self, node: Node, move: str, answer: str) -> Node:
        """Finds the next node in a file that does not write its answers in standard notation."""
        found: Node = {self.board.read_answer(move, k): v for k, v in node["next"].items()}[answer]
        return found

    async def dismiss(self) -> None:
        """Does nothing, since there is no process to end."""


def from_solver(game: str, options: Options, name: str, progress: Progress) -> TreeBot | BotCommand:
    rules = games.guessing_game(game)
    task = Task(options, name, wants_tree=name not in _GOALS, progress=progress)
    tree = api.guessing_coach(game).solve(task).tree
    return TreeBot(rules.board(options), tree()) if tree else functions.of_coach(_GOALS[name])


def from_file(game: str, options: Options, path: Path) -> TreeBot:
    rules, file = games.guessing_game(game), strategy_file.read(path)
    deciding = partial(strategy_file.deciding_options, rules)
    if games.game(file.game) is not rules or (
        deciding(rules.settle(file.options)) != deciding(options)
    ):
        raise Unreadable(
            tr(
                "{path} is for another board: {game} with {options}.",
                path=path,
                game=file.game,
                options=file.options,
            )
        )
    api.verify(path)
    assert isinstance(file.tree, dict)
    return TreeBot(rules.board(options), file.tree)
