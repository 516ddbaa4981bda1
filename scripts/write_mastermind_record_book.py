"""Writes the values of the first moves on 5 pegs and 8 colours, around the record strategy.

Run `python scripts/write_mastermind_record_book.py CHECKPOINT`. It goes on from the checkpoint if
it was interrupted. No clock limits it, so the book is always the same. The record is only read.

The search is like one round of the timed one: a large position plays out its most
promising guesses with the entropy strategy and follows the best, and a small one is solved.
"""

import argparse
import gzip
import json
from pathlib import Path
from typing import Any

import numpy as np

from fewest.core.board import Turn
from fewest.games.mastermind.record_book import (
    BOARD,
    OPENINGS,
    VALUES,
    RecordEntry,
    line_text,
    record_entry,
    second_guess_kind,
)
from fewest.games.mastermind.solver import plans
from fewest.games.mastermind.solver.codes import scoring
from fewest.games.mastermind.solver.codes.encoding import (
    Clues,
    CodeShape,
    all_codes,
    answer_keys,
    code_number,
    code_text,
)
from fewest.games.mastermind.solver.heuristics import one_step
from fewest.games.mastermind.solver.jobs.checkpoint import Checkpoint
from fewest.games.mastermind.solver.jobs.subproblems import (
    Subproblem,
    SubproblemSolver,
    Subtotal,
    position_after,
)
from fewest.games.mastermind.solver.plans import GUESS, Plan
from fewest.games.mastermind.solver.search.searcher import SearchMode
from fewest.kernels import Ints

SHAPE = CodeShape.of(BOARD)

WIDTHS = 16, 8, 4
"""How many guesses are played out for the second move, for the third, and for any later one."""

SMALL = 250
"""A position of up to this many codes is solved exactly."""

LISTED = 96
"""How many second guesses have their play-outs listed in each position."""


class BookSearch:
    def __init__(self, shape: CodeShape, checkpoint: Path | None = None) -> None:
        self._shape = shape
        self._checkpoint = Checkpoint(shape, checkpoint)
        self._solver = SubproblemSolver(shape, 64 << 20)

    def play_outs(self, clues: Clues, width: int) -> dict[int, int]:
        """The totals of the most promising guesses, each followed by the entropy strategy."""
        ranked = one_step.ranked(self._shape, "entropy", *position_after(self._shape, clues))
        return {guess: self.play_out(clues, guess) for guess in ranked[:width].tolist()}

    def play_out(self, clues: Clues, guess: int) -> int:
        return self._solve(Subproblem(clues, "entropy", guess)).total

    def plan(self, clues: Clues, codes: Ints) -> Plan:
        if len(codes) == 1:
            return np.array([[0, 0, codes[0], 1]])
        if len(codes) == 2:
            guess = int(codes[0])
        elif len(codes) <= SMALL:
            plan = self._solve(Subproblem(clues, SearchMode(), wants_plan=True)).plan
            assert plan is not None
            return plan
        else:
            totals = self.play_outs(clues, WIDTHS[min(len(clues), len(WIDTHS)) - 1])
            guess = min(totals, key=totals.__getitem__)
        replies = {
            answer: self.plan((*clues, (guess, answer)), group)
            for answer, group in scoring.split(self._shape, guess, codes).items()
        }
        return plans.joined(guess, guess in codes, replies)

    def _solve(self, subproblem: Subproblem) -> Subtotal:
        return self._checkpoint.find_or_solve(subproblem, self._solver)


def line_of(clues: Clues) -> list[Turn]:
    return [Turn(code_text(BOARD, guess), str(answer_keys(answer))) for guess, answer in clues]


def entry_of(plan: Plan) -> RecordEntry:
    return RecordEntry(code_text(BOARD, int(plan[0, GUESS])), plans.total(plan), plans.worst(plan))


def entries(search: BookSearch, clues: Clues, codes: Ints) -> dict[Clues, RecordEntry]:
    """The entries for a position after an opening, and for those after its best guess."""
    if recorded := record_entry(line_of(clues)):
        guess = code_number(BOARD, recorded.move)
        later = [(*clues, (guess, answer)) for answer in scoring.split(SHAPE, guess, codes)]
        return {one: entry for one in (clues, *later) if (entry := record_entry(line_of(one)))}
    plan = search.plan(clues, codes)
    return {clues: entry_of(plan)} | {
        (*clues, (int(plan[0, GUESS]), answer)): entry_of(reply)
        for answer, reply in plans.replies(plan).items()
    }


def listed(search: BookSearch, clues: Clues, move: str) -> dict[str, int]:
    """The play-outs of the most promising second guesses, and of the book's own."""
    totals, own = search.play_outs(clues, LISTED), code_number(BOARD, move)
    totals[own] = search.play_out(clues, own)
    opening = line_of(clues)[0].move
    return {second_guess_kind(opening, code_text(BOARD, one)): totals[one] for one in totals}


def book(search: BookSearch) -> dict[str, Any]:
    positions, play_outs = {"": record_entry(())}, {}
    for opening in OPENINGS:
        guess = code_number(BOARD, opening)
        for answer, codes in scoring.split(SHAPE, guess, all_codes(SHAPE)).items():
            clues = ((guess, answer),)
            found, line = entries(search, clues, codes), line_text(line_of(clues))
            positions |= {line_text(line_of(one)): entry for one, entry in found.items()}
            play_outs[line] = listed(search, clues, found[clues].move)
            print(line, *found[clues], flush=True)
    return {"positions": positions, "play_outs": play_outs}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="keeps the finished parts of the search")
    parser.add_argument("--out", type=Path, default=VALUES)
    arguments = parser.parse_args()
    content = book(BookSearch(SHAPE, arguments.checkpoint))
    text = json.dumps(content, separators=(",", ":"), sort_keys=True)
    arguments.out.write_bytes(gzip.compress(text.encode(), mtime=0))
