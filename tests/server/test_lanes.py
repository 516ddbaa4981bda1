"""The order in which a lane runs jobs, shown with work that ends only when a test says so."""

import asyncio
from functools import partial, wraps

import pytest

from fewest.server import lanes
from fewest.service.workers import CoachBusy, CoachFailed, Job


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


class Desk:
    """A lane whose workers hold each job, by its name, until `finish` is called."""

    def __init__(self, workers=2, is_long=True):
        self.lane = lanes.Lane([self] * workers, is_long=is_long)
        self.running, self.started, self.budgets = {}, [], {}

    async def run(self, work):
        name = work()
        self.started.append(name)
        self.running[name] = asyncio.Event()
        try:
            await self.running[name].wait()
        finally:
            del self.running[name]
        return name

    def stop(self):
        pass

    def _begin(self, name, seconds):
        self.budgets[name] = seconds
        return name

    async def ask(self, kind, *names):
        jobs = [Job(partial(self._begin, name), kind, "long", name, 12) for name in names]
        callers = [asyncio.create_task(self.lane.run(job)) for job in jobs]
        await settle()
        return callers

    async def finish(self, *names):
        for name in names:
            self.running[name].set()
            await settle()


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


def with_patience(monkeypatch, kind, seconds):
    monkeypatch.setitem(lanes.RULES, kind, lanes.RULES[kind]._replace(patience=seconds))


@in_a_loop
async def test_reviews_leave_a_worker_for_a_hint():
    desk = Desk()
    await desk.ask("review", *range(30))
    [hint] = await desk.ask("hint", "hint")
    await desk.finish("hint")
    assert (await hint, desk.started) == ("hint", [0, "hint"])


@in_a_loop
async def test_a_hint_goes_first_and_bots_and_reviews_share_the_workers():
    desk = Desk()
    await desk.ask("move", "bot 1", "bot 2", "bot 3", "bot 4")
    await desk.ask("review", "review 1", "review 2")
    await desk.ask("hint", "hint")
    await desk.finish("bot 1", "hint", "bot 2", "review 1")
    assert desk.started == ["bot 1", "bot 2", "hint", "review 1", "bot 3", "review 2"]


@in_a_loop
async def test_the_background_comes_last_unless_somebody_asks_for_its_job():
    desk = Desk(workers=1, is_long=False)
    await desk.ask("background", "a", "b", "c")
    await desk.ask("grading", "report")
    await desk.ask("review", "c")
    await desk.finish("a", "c", "report")
    assert desk.started == ["a", "c", "report", "b"]


@in_a_loop
async def test_a_long_grading_gives_way_and_starts_again_with_all_its_time():
    desk = Desk()
    [grading] = await desk.ask("background", "grading")
    await desk.ask("review", "review")
    await desk.ask("hint", "hint")
    assert set(desk.running) == {"review", "hint"}
    await desk.finish("hint", "review", "grading")
    assert (await grading, desk.budgets["grading"]) == ("grading", 12)


@in_a_loop
async def test_equal_jobs_run_once_and_outlive_their_first_caller():
    desk = Desk()
    first, *others = await desk.ask("review", *["same"] * 20)
    first.cancel()
    await desk.finish("same")
    assert (await asyncio.gather(*others), desk.started) == (["same"] * 19, ["same"])


@in_a_loop
async def test_a_job_that_nobody_wants_is_dropped_or_stopped(monkeypatch):
    monkeypatch.setattr(lanes, "ABANDONED_SECONDS", 0)
    desk = Desk()
    running, waiting, _ = await desk.ask("review", "running", "waiting", "wanted")
    waiting.cancel()
    running.cancel()
    await settle()
    assert (desk.started, set(desk.running)) == (["running", "wanted"], {"wanted"})


@in_a_loop
async def test_a_reloaded_page_gets_the_job_that_it_left():
    desk = Desk()
    [left] = await desk.ask("review", "review")
    left.cancel()
    await settle()
    [back] = await desk.ask("review", "review")
    await desk.finish("review")
    assert (await back, desk.started) == ("review", ["review"])


@pytest.mark.parametrize(("is_long", "budget"), [(True, 2), (False, 12)])
@in_a_loop
async def test_only_a_long_review_pays_for_its_time_in_the_queue(monkeypatch, is_long, budget):
    class Clock:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(lanes, "time", clock := Clock())
    desk = Desk(is_long=is_long)
    await desk.ask("review", "first", "second")
    clock.now = 10
    await desk.finish("first")
    assert desk.budgets == {"first": 12, "second": budget}


@in_a_loop
async def test_a_job_that_cannot_start_in_time_is_refused_but_one_under_way_is_not(monkeypatch):
    with_patience(monkeypatch, "review", 0)
    desk = Desk()
    under_way, late = await desk.ask("review", "under way", "late")
    with pytest.raises(CoachBusy):
        await late
    await desk.finish("under way")
    assert (await under_way, desk.started) == ("under way", ["under way"])


@in_a_loop
async def test_a_job_that_runs_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(lanes, "LONGEST_RUN_SECONDS", 0)
    desk = Desk()
    [endless] = await desk.ask("move", "endless")
    with pytest.raises(CoachFailed):
        await endless
    assert not desk.running


@in_a_loop
async def test_a_full_queue_refuses_only_new_jobs_of_its_kind():
    desk = Desk(workers=1)
    *admitted, refused = await desk.ask("review", *range(lanes.JOBS_WAITING + 2))
    admitted += await desk.ask("review", 5) + await desk.ask("hint", "hint")
    assert isinstance(refused.exception(), CoachBusy)
    assert not any(caller.done() for caller in admitted)
    desk.lane.close()
    outcomes = await asyncio.gather(*admitted, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {lanes.Stopping}
