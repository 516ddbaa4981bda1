"""How the service has work done away from its event loop. The server's pool is one way."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from fewest.core.game import Effort
from fewest.core.messages import tr
from fewest.core.refusals import Refusal

Result = TypeVar("Result")

RESULTS_REMEMBERED = 128

JobKind = Literal["hint", "move", "search", "review", "grading", "background"]
"""What a job is for, which decides how soon it runs.

A search makes a puzzle or a whole strategy. A grading is a review that a progress page or a report
waits for, and nobody waits for a job in the background.
"""


class CoachBusy(Refusal):
    """The job never started, because too many others were waiting. It can be asked for again."""

    def __init__(self, seconds: int) -> None:
        super().__init__(tr("The coach is busy; try again in a moment."))
        self.seconds = seconds


class CoachFailed(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("The coach could not finish; try again in a moment."))


@dataclass(frozen=True)
class Job(Generic[Result]):
    """Unless it is light, the work may go to another process, so it and its result must pickle."""

    work: Callable[..., Result]
    kind: JobKind
    effort: Effort
    key: Hashable = None
    """Jobs that are wanted at the same time and have the same key are done once."""
    seconds: float | None = None
    """If this is given, the work takes one argument: these seconds, or fewer under load."""

    def do(self) -> Result:
        return self.work() if self.seconds is None else self.work(self.seconds)


class Workers(Protocol):
    async def run(self, job: Job[Result]) -> Result:
        """Raises `CoachBusy` or `CoachFailed`. A job is dropped if all its callers cancel."""

    def prepare(self, job: Job[None]) -> None:
        """Starts a job that nobody waits for, unless one with its key was started before."""


class RecentResults(Generic[Result]):
    """The results that were used last, for when a whole class opens the same link."""

    def __init__(self) -> None:
        self._results: OrderedDict[Hashable, Result] = OrderedDict()

    def get(self, key: Hashable) -> Result | None:
        if key in self._results:
            self._results.move_to_end(key)
        return self._results.get(key)

    def keep(self, key: Hashable, result: Result) -> None:
        self._results[key] = result
        if len(self._results) > RESULTS_REMEMBERED:
            self._results.popitem(last=False)
