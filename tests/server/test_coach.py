import asyncio
import os
import time
from functools import partial
from random import Random

import pytest

from fewest import games
from fewest.coach.guessing import GuessingCoach
from fewest.server.pool import WorkerPool
from fewest.service.workers import CoachFailed, Job
from tests.support.command import json_lines

pytestmark = pytest.mark.slow


def hint(person, table, step):
    return person.post(
        f"/api/coach/tables/{table['id']}/hints", version=table["version"], step=step
    )


def test_hints_come_in_steps_are_recorded_once_and_make_no_move_stale(ana):
    table = ana.play(ana.open("sorting", "easy", "me"), "AB")
    assert (
        hint(ana, table, 1).json()
        == hint(ana, table, 1).json()
        == ["60 orders are still possible."]
    )
    _, fact, move, _ = hint(ana, table, 3).json()
    assert "30 to 30" in fact
    assert move in ("CD", "CE", "DE")
    after = ana.play(table, move)
    assert [seat["hints"] for seat in after["seats"]] == [0, 2]
    assert hint(ana, table, 2).status_code == 409


@pytest.mark.parametrize(("terms", "status"), [({}, 403), ({"hints": True}, 200)])
def test_against_people_hints_are_off_unless_agreed(ana, ben, terms, status):
    table = ana.play(ben.join(ana.open("sorting", "me", "open", **terms)), "10432")
    assert ben.get(table)["hints_allowed"] == (status == 200)
    assert hint(ben, table, 1).status_code == status
    assert hint(ana, table, 1).status_code in (403, 422)


def test_a_warning_names_the_answer_that_a_move_ignores(ana):
    table = ana.play(ana.open("sorting", "me", "me", hints=True), "10432", "AB", "AC")
    path = f"/api/coach/tables/{table['id']}/warnings"
    assert ana.post(path, version=table["version"], move="de").json() is None
    assert (
        ana.post(path, version=table["version"], move="bc").json() == "You knew C > B, through A."
    )
    assert ana.get(table)["seats"][1]["hints"] == 1


def test_a_game_has_no_review_until_it_is_over_and_then_anyone_may_read_it(ana, http):
    table = ana.play(ana.open("sorting", "me", "me", games=2), "10432", "AB")
    path = f"/api/coach/tables/{table['id']}/review"
    assert (http.get(path).status_code, "10432" in http.get(path).text) == (422, False)
    ana.play(table, "01234", "43210")
    assert http.get(path).json()["secret"] == "10432"
    assert "43210" not in http.get(path).text + http.get(f"{path}?game=2").text
    assert "made no moves" in http.get(f"{path}?seat=0").json()["error"]


def test_the_terminal_reviews_a_stored_casino_game_as_the_browser_does(ana, http):
    table, random = ana.open("casino", "easy", "me", window=0), Random(1)
    while table["status"] == "playing":
        table = ana.play(table, games.bot("casino", "easy")(table["view"], random))
    shown = http.get(f"/api/coach/tables/{table['id']}/review").json()["review"]
    database = http.app.state.services.store.engine.url.render_as_string(hide_password=False)
    link = f"http://localhost/tables/{table['id']}/review"
    assert json_lines("review", "casino", "--table", link, "--db", database) == [shown]
    assert (shown["seat"], bool(shown["faults"])) == (1, True)


def test_help_names_the_suspects_and_stops_at_a_win(http):
    def help_after(*turns):
        return http.post("/api/coach/help", json={"game": "sorting", "moves": turns}).json()

    clash = help_after("A>B", "B>C", "DE=D", "C>A")
    assert [suspect["turn"] for suspect in clash["suspects"]] == [1, 2, 4]
    assert (clash["advice"], len(clash["views"])) == (None, 5)
    assert help_after("A>B")["advice"]["left"] == 60
    assert help_after("10432=right")["advice"]["move"] is None
    assert "Turn 1" in help_after("A>Z")["error"]


def test_warming_up_rehearses_a_board_that_is_not_like_the_default(ana, http, monkeypatch):
    jobs, reviewed = [], []
    monkeypatch.setattr(WorkerPool, "prepare", lambda _, job: jobs.append(job))
    monkeypatch.setattr(GuessingCoach, "review", lambda _, state, *__: reviewed.append(state))
    assert http.post("/api/coach/warm/sorting").is_success
    options = ana.open("sorting", "easy", "me", columns=9)["view"]["options"]
    assert ana.post("/api/coach/warm/sorting", options=options).is_success
    assert [job.effort for job in jobs] == ["short", "long"]
    jobs[1].do()
    assert [(state.phase, state.options["columns"]) for state in reviewed] == [("over", 9)]


def test_the_pool_outlives_a_worker_and_gives_long_jobs_processes_of_their_own():
    async def scenario():
        pool = WorkerPool()
        try:
            with pytest.raises(CoachFailed):
                await pool.run(Job(partial(os._exit, 1), "hint", "short"))
            endless = Job(partial(time.sleep, 600), "move", "long")
            long = [asyncio.create_task(pool.run(endless)) for _ in range(30)]
            assert await pool.run(Job(os.getpid, "hint", "short")) != os.getpid()
            assert await pool.run(Job(os.getpid, "hint", "light")) == os.getpid()
            assert not any(job.done() for job in long)
        finally:
            pool.close()
        await asyncio.gather(*long, return_exceptions=True)

    asyncio.run(scenario())
