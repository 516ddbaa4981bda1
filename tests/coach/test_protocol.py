"""Every game's coach keeps the one protocol, and a game may do without a coach."""

import json
import pickle
import subprocess
import sys
from dataclasses import asdict
from random import Random

import pytest

import fewest
import fewest.envs
from fewest import api, games
from fewest.coach.judging import judge
from fewest.games.manifest import Manifest
from fewest.play import hints
from fewest.play.players import Player
from fewest.play.table import open_table
from tests.support.playing import next_move

COACHED = [name for name, manifest in games.manifests().items() if manifest.coach]
SMALL_BOARDS = {"mastermind": {"pegs": 3}, "bulls-and-cows": {"digits": 3}}


@pytest.mark.parametrize("name", COACHED)
def test_a_coach_sent_to_another_process_reviews_a_game_and_names_its_faults(name):
    coach, random = pickle.loads(pickle.dumps(api.coach(name))), Random(3)
    start = state = coach.rules.start(SMALL_BOARDS.get(name, {}))
    for _ in range(30):
        if coach.rules.to_move(state):
            state = coach.rules.play(state, *next_move(coach.rules, state, random))
    seat = coach.graded_seats(state)[0]
    review, page = coach.review(state, seat, 600), coach.review_page(state, seat)
    assert review.faults and set(review.faults) <= set(coach.fault_names)
    assert json.loads(json.dumps(asdict(review) | page))["views"][-1]["game"] == name
    assert coach.review_text(review)
    assert coach.loss(start, state, seat, 600).loss > 0
    assert coach.loss(state, state, seat, 600).loss == 0


def test_holding_the_coaches_loads_no_solver():
    script = (
        "import sys; from fewest import games; [one.coach for one in games.manifests().values()];"
        "print(sorted({'numpy', 'numba'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_an_early_statement_loses_only_what_the_caller_charges():
    study = api.guessing_coach("sorting").study(api.read_position("sorting", {"columns": 3}, []))
    advice = study.advice(600)
    assert judge(study, advice, "012", 600, gamble_loss=None).loss == 0
    charged = judge(study, advice, "012", 600, gamble_loss=lambda chance, needed: chance + needed)
    assert charged.loss == pytest.approx(1 / 6 + 16 / 6)


def remove_the_coaches(monkeypatch):
    # Unlike a plain attribute, a property also hides the coach that a manifest has cached.
    monkeypatch.setattr(Manifest, "coach", property(lambda _: None))


@pytest.mark.parametrize(
    "ask",
    [
        lambda: fewest.hint("sorting"),
        lambda: fewest.solve("sorting"),
        lambda: fewest.review("sorting", "01234"),
        lambda: fewest.grade("sorting", "easy"),
        lambda: fewest.envs.text_env("sorting", loss=True),
    ],
)
def test_what_needs_a_coach_is_refused_without_one(ask, monkeypatch):
    remove_the_coaches(monkeypatch)
    with pytest.raises(fewest.Unreadable, match="has no coach"):
        ask()


@pytest.mark.parametrize(("rival", "options"), [("easy", {}), ("open", {"hints": True})])
def test_a_game_with_no_coach_is_offered_no_hints_at_a_table(rival, options, monkeypatch):
    table = open_table("t", Player("ana", "Ana"), "sorting", options, ("me", rival), 1)
    assert hints.are_allowed(table)
    remove_the_coaches(monkeypatch)
    assert not hints.are_allowed(table)
