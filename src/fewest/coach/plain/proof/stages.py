"""The course of a proof. It goes from the strategy's leaves to its opening, the cheapest first."""

from collections.abc import Callable, Iterator
from operator import methodcaller
from typing import NamedTuple

from fewest.coach.optimality import Improvement
from fewest.coach.plain.proof.branches import ProofBranch
from fewest.coach.plain.proof.jobs import Job, Survey
from fewest.coach.plain.proof.shares import raised
from fewest.coach.plain.proof.workers import Runner
from fewest.coach.verifier import Line
from fewest.core.board import Turn
from fewest.core.messages import tr


class Opening(NamedTuple):
    move: str
    sizes: dict[Turn, int]
    """How many secrets each answer but the win leaves, the fewest first."""


class Stages:
    """The results do not depend on how many processes do the jobs."""

    def __init__(self, run: Runner, progress: Callable[[str, int, int], None]) -> None:
        self._run, self._progress = run, progress

    def check_positions(self, tops: list[ProofBranch]) -> Improvement | None:
        """Checks these positions, each of which gets a table, and all that follow them."""
        if found := self._check_within(tops):
            return found
        for number, top in enumerate(tops, 1):
            if top.total > 2 * len(top.secrets) - 1:
                stage = tr("Position {number} of {count}", number=number, count=len(tops))
                least, move = self._least(top.line, self._surveys([top.line])[0], top.total, stage)
                if least < top.total:
                    return top.improved(move, least)
        return None

    def check_openings(self, root: ProofBranch, openings: list[Opening]) -> Improvement | None:
        """Shows that no opening has a lower total than the root, or gives one that has."""
        size = len(root.secrets)
        useful = [opening for opening in openings if size not in opening.sizes.values()]
        useful.sort(key=lambda opening: sum(left**2 for left in opening.sizes.values()))
        for number, opening in enumerate(useful, 1):
            named = {"move": opening.move, "number": number, "count": len(useful)}
            total = size + self._sum_after(opening, root.total - size, named)
            if total < root.total:
                return root.improved(opening.move, total)
        return None

    def _check_within(self, tops: list[ProofBranch]) -> Improvement | None:
        inner = [(top.line, branch) for top in tops for branch in top.branches]
        stage, found = tr("Checking the strategy’s own positions"), dict[int, Improvement]()
        jobs = (methodcaller("check", *one) for one in inner if not found)
        self._progress(stage, 0, len(inner))
        for done, (number, improvement) in enumerate(self._run(jobs), 1):
            self._progress(stage, done, len(inner))
            if improvement:
                found[number] = improvement
        return found[min(found)] if found else None

    def _sum_after(self, opening: Opening, limit: int, named: dict[str, object]) -> int:
        """The sum of the groups' totals if that is below the limit, or else a bound that is not."""
        turns = list(opening.sizes)
        surveys = dict(zip(turns, self._surveys([(turn,) for turn in turns]), strict=True))
        bounds = {turn: survey.bound for turn, survey in surveys.items()}
        if (total := sum(bounds.values())) >= limit:
            return total

        def least(turn: Turn, limit: int) -> int:
            stage = tr(
                "Other opening {number} of {count}, {move}={answer}", answer=turn.answer, **named
            )
            return self._least((turn,), surveys[turn], limit, stage)[0]

        return total + raised(bounds, limit - total, lambda turn: surveys[turn].estimate, least)

    def _surveys(self, lines: list[Line]) -> list[Survey]:
        found = dict(self._run(methodcaller("survey", line) for line in lines))
        return [found[number] for number in range(len(lines))]

    def _least(self, line: Line, survey: Survey, limit: int, stage: str) -> tuple[int, str]:
        """The least total and its move if that is below the limit, and otherwise the limit."""
        tried: list[str] = []
        best = (limit, -1)

        def jobs() -> Iterator[Job[int]]:
            for done, (move, bound) in enumerate(survey.moves):
                if bound < best[0]:
                    self._progress(stage, done, len(survey.moves))
                    tried.append(move)
                    yield methodcaller("total", line, move, best[0], survey.reach)

        # A job that gives only a bound cannot come first, since an earlier one set its limit.
        for number, total in self._run(jobs()):
            best = min(best, (total, number))
        return best[0], tried[best[1]] if best[0] < limit else ""
