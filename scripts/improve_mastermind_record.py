"""Tries to lower the total of the record strategy for 5 pegs and 8 colours, and keeps any gain.

Run `python scripts/improve_mastermind_record.py CHECKPOINT`. It goes on from the checkpoint if it
was interrupted. After a gain, run write_mastermind_record_book.py, whose values rest on the record.

A small position is solved exactly. In a large one, the strategy so far competes with that of a
narrow search, once the positions below each have been improved in the same way. The checkpoint may
be that of an unfinished `fewest solve`, whose best second guesses are then used.
"""

import argparse
import gzip
import json
from pathlib import Path

from fewest.coach.advice import Node
from fewest.games.mastermind.record_book import BOARD, STRATEGY
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver import plans
from fewest.games.mastermind.solver.codes import scoring
from fewest.games.mastermind.solver.codes.encoding import (
    Clues,
    CodeShape,
    all_codes,
    answer_keys,
    code_number,
)
from fewest.games.mastermind.solver.jobs.checkpoint import Checkpoint
from fewest.games.mastermind.solver.jobs.subproblems import Subproblem, SubproblemSolver
from fewest.games.mastermind.solver.plans import GUESS, Plan
from fewest.games.mastermind.solver.search.searcher import SearchMode
from fewest.games.mastermind.solver.whole_board import openings
from fewest.kernels import Ints


def plan_of(board: CodeBoard, node: Node, codes: Ints) -> Plan:
    guess = code_number(board, node["move"])
    replies = {
        answer: plan_of(board, node["next"][str(answer_keys(answer))], group)
        for answer, group in scoring.split(CodeShape.of(board), guess, codes).items()
    }
    return plans.joined(guess, guess in codes, replies)


class Improver:
    def __init__(self, shape: CodeShape, exact: int, width: int, checkpoint: Path | None) -> None:
        self._shape, self._exact, self._narrow = shape, exact, SearchMode(width=width)
        self._checkpoint = Checkpoint(shape, checkpoint)
        self._solver = SubproblemSolver(shape, 256 << 20)

    def improved(self, clues: Clues, plan: Plan) -> Plan:
        size, total = plans.secrets(plan), plans.total(plan)
        if total == 2 * size - 1:
            return plan
        if size <= self._exact:
            better = self._solve(Subproblem(clues, SearchMode(), limit=total, wants_plan=True))
            return plan if better is None else better
        if len(clues) == 1 and (better := self._from_a_proof(clues, total)) is not None:
            return better
        rivals = [plan, self._solve(Subproblem(clues, self._narrow, wants_plan=True))]
        return min((self.below(clues, one) for one in rivals if one is not None), key=plans.total)

    def below(self, clues: Clues, plan: Plan) -> Plan:
        """Keep the plan's first guess, and improve what follows it."""
        guess, replies = int(plan[0, GUESS]), {}
        for answer, reply in plans.replies(plan).items():
            replies[answer] = self.improved((*clues, (guess, answer)), reply)
            if not clues:
                before, after = plans.total(reply), plans.total(replies[answer])
                print(f"After {answer_keys(answer)}: from {before} to {after}", flush=True)
        return plans.joined(guess, bool(plan[0, plans.WINS]), replies)

    def _from_a_proof(self, clues: Clues, total: int) -> Plan | None:
        """The plan after the best second guess that the checkpoint has solved, if it is as good."""
        solved = {}
        for guess in openings.second_guesses(self._shape, clues[0]):
            known = self._checkpoint.find(Subproblem(clues, SearchMode(), guess, total + 1))
            if known and known.total <= total:
                solved[guess] = known.total
        if not solved:
            return None
        guess = min(solved, key=solved.__getitem__)
        return self._solve(Subproblem(clues, SearchMode(), guess, solved[guess] + 1, True))

    def _solve(self, subproblem: Subproblem) -> Plan | None:
        return self._checkpoint.find_or_solve(subproblem, self._solver).plan


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="keeps the finished parts of the search")
    parser.add_argument("--exact", type=int, default=400, help="solve up to this many codes (400)")
    parser.add_argument("--width", type=int, default=16, help="of the narrow search (16)")
    parser.add_argument("--out", type=Path, default=STRATEGY)
    arguments = parser.parse_args()
    shape, content = CodeShape.of(BOARD), json.loads(gzip.decompress(STRATEGY.read_bytes()))
    record = plan_of(BOARD, content["tree"], all_codes(shape))
    best = Improver(shape, arguments.exact, arguments.width, arguments.checkpoint).below((), record)
    print(f"In all: from {plans.total(record)} to {plans.total(best)}")
    if plans.total(best) < plans.total(record):
        text = json.dumps(content | {"tree": plans.tree(BOARD, best)}, separators=(",", ":"))
        arguments.out.write_bytes(gzip.compress(text.encode(), mtime=0))
