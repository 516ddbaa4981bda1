"""Does the service's jobs on the one thread that Pyodide has."""

import asyncio

from fewest.service.workers import CoachBusy, Job, Result


class InlineWorkers:
    """While a job runs no move is answered, so long work is done only when it is waited for."""

    async def run(self, job: Job[Result]) -> Result:
        if job.kind == "background" and job.effort == "long":
            raise CoachBusy(0)
        await asyncio.sleep(0)  # Replies that are ready go out first.
        return job.do()

    def prepare(self, job: Job[None]) -> None:
        """Warming the coach up would only hold up the first move."""
