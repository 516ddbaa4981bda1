"""Bots that search go to the solver processes, and no other bot waits for them."""

import asyncio
from random import Random

import pytest

from fewest import games
from fewest.coach.protocol import coach_effort
from fewest.core.game import effort_of
from fewest.core.match import Match
from fewest.server.pool import WorkerPool
from fewest.service.tables import table_manager
from fewest.service.workers import CoachBusy

LARGEST = {"pegs": 8, "colours": 10}


@pytest.mark.parametrize(
    ("game", "options", "level", "effort"),
    [
        ("mastermind", {}, "hard", "light"),
        ("mastermind", LARGEST, "easy", "light"),
        ("mastermind", LARGEST, "hard", "long"),
        ("mastermind", LARGEST | {"devious": True}, "easy", "long"),
        ("bulls-and-cows", {"devious": True}, "easy", "short"),
        ("perry", {"devious": True}, "easy", "short"),
        ("sorting", {}, "hard", "light"),
        ("sorting", {"columns": 10}, "hard", "long"),
    ],
)
def test_a_bot_says_what_its_second_move_takes(game, options, level, effort):
    match = Match.start(games.game(game), options)
    [seat] = match.to_move
    match = match.play(seat, games.bot(game, "easy")(match.view(seat), Random(1)))
    assert effort_of(games.bot(game, level), match.view(match.to_move[0])) == effort


def test_every_default_board_is_quick_and_the_largest_is_not():
    for manifest in games.manifests().values():
        assert coach_effort(manifest.coach, manifest.rules.settle({})) == "short"
    mastermind = games.find("mastermind")
    assert coach_effort(mastermind.coach, mastermind.rules.settle(LARGEST)) == "long"


def test_a_bot_or_a_coach_that_says_nothing_runs_where_it_is_safe():
    assert (effort_of(lambda view, random: "", {}), coach_effort(object(), {})) == ("light", "long")


def test_no_easy_bot_waits_for_hard_ones_whose_search_ends_with_the_game(ana, monkeypatch):
    searching = set()

    async def search_forever(_, job):
        searching.add(job)
        try:
            await asyncio.Event().wait()
        finally:
            searching.remove(job)

    monkeypatch.setattr(WorkerPool, "run", search_forever)
    with monkeypatch.context() as impatient:
        impatient.setattr(table_manager, "BOTS_AWAITED_SECONDS", 0)
        hard = [ana.open("mastermind", "me", "hard", **LARGEST) for _ in range(10)]
        hard = [ana.play(table, "12345678") for table in hard]
    assert ana.play(ana.open("mastermind", "me", "easy"), "1234")["status"] == "over"
    assert len(searching) == 10
    ana.do(hard[0], "resign")
    assert len(searching) == 9


def test_a_bot_that_is_refused_asks_again(ana, monkeypatch):
    refusals = [CoachBusy(1)]

    async def refuse_once(_, job):
        if refusals:
            raise refusals.pop()
        return "12345678"

    monkeypatch.setattr(WorkerPool, "run", refuse_once)
    monkeypatch.setattr(table_manager, "RETRY_SECONDS", 0)
    table = ana.play(ana.open("mastermind", "me", "hard", **LARGEST), "12345678")
    while ana.get(table)["status"] != "over":
        pass
    assert not refusals
