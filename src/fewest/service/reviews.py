"""Has each game reviewed once, and keeps the review for every page that shows it."""

from contextlib import suppress
from functools import partial

from fewest import api
from fewest.coach.advice import Position
from fewest.coach.protocol import REVIEW_SECONDS, coach_effort
from fewest.play.grading import GradedReview, PlayedGame, review_line, review_played
from fewest.play.requests import Stale
from fewest.service.storage import ReviewStorage, StorageFailed
from fewest.service.workers import CoachBusy, Job, JobKind, RecentResults, Workers


class ReviewService:
    """A review that is not final stands in only until a better one can be made."""

    def __init__(self, storage: ReviewStorage, workers: Workers) -> None:
        self._storage, self._workers = storage, workers
        self._final: RecentResults[GradedReview] = RecentResults()

    async def of_game(self, game: PlayedGame, kind: JobKind) -> GradedReview:
        """The review of one seat's game at a table."""
        stored = await self._storage.find_review(game.key)
        if stored and stored.grade.is_final:
            return stored
        work = partial(review_played, game.game, game.state, game.seat)
        try:
            review = await self._run(Job(work, kind, game.effort, game.key, REVIEW_SECONDS))
        except CoachBusy:
            if stored is None:
                raise
            return stored
        with suppress(StorageFailed, Stale):  # The table may have been deleted meanwhile.
            await self._storage.keep_review(game.key, review)
        return review

    async def of_line(self, end: Position) -> GradedReview:
        """The review of the moves that led to a position. It is kept in memory only."""
        effort = coach_effort(api.coach(end.game), end.options)
        key = ("line", end.game, *end.options.items(), end.turns)
        job = Job(partial(review_line, end), "review", effort, key, REVIEW_SECONDS)
        return await self._run(job)

    async def _run(self, job: Job[GradedReview]) -> GradedReview:
        review = self._final.get(job.key) or await self._workers.run(job)
        if review.grade.is_final:
            self._final.keep(job.key, review)
        return review
