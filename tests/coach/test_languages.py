"""All that the coach says can be translated, even after a worker or a store has handled it."""

import pickle
from dataclasses import asdict, replace
from importlib import import_module
from inspect import getmembers, ismethod, signature
from pathlib import Path
from random import Random

import pytest

import fewest
from fewest import api, games
from fewest.coach.advice import OutOfTime, Position
from fewest.coach.board_helper import help_at_a_board
from fewest.core import languages
from fewest.core.board import Turn
from fewest.core.messages import translated
from fewest.core.refusals import Refusal
from fewest.play.grading import GameKey, review_line
from tests.coach.test_claims import RARE, states_of
from tests.static_site.storage.tabs import in_a_loop, new, play
from tests.static_site.storage.test_like_sql import storages  # noqa: F401
from tests.support.pseudo_language import english_in
from tests.support.remainders.manifest import MANIFESTS

SECONDS = 600
ANSWERS = {"higher", "lower", "right", "wrong", "leaves", "yes", "no"}
"""Notation, which is never translated."""
BOARDS = [
    ("mastermind", {"pegs": 3, "colours": 4}, 10),
    ("mastermind", {"pegs": 3, "colours": 4, "rows": 3}, 5),
    ("bulls-and-cows", {"digits": 3}, 2),
    ("sorting", {}, 15),
    ("perry", {"orientations": 2}, 2),
    ("perry", {"orientations": 1, "guesses": 3}, 5),
]


@pytest.fixture
def english(pseudo_language):
    """Finds the English in some texts, as a worker process hands them back."""

    def find(*texts, allowed=()):
        written = translated(pickle.loads(pickle.dumps(texts)), pseudo_language)
        return [one for one in written if one and set(english_in(one, *allowed)) - ANSWERS]

    return find


@pytest.fixture
def outside_games(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples" / "higher-lower")
    added = [*import_module("higher_lower.manifest").MANIFESTS, *MANIFESTS]
    monkeypatch.setattr(games, "manifests", lambda: {one.id: one for one in added})


def sentences_of(review):
    return [review["verdict"], review["caveat"], *(move["remark"] for move in review["moves"])]


def all_said(end, language, seconds=SECONDS):
    """The review of a game, and the hints, warnings and help in each of its positions."""
    coach = api.guessing_coach(end.game)
    review, figures = coach.review_position(end, seconds), coach.study.currency.for_pages()
    yield from sentences_of(asdict(review))
    yield from (*coach.fault_names.values(), figures["loss_title"], figures["remaining_title"])
    with languages.speaking(language):
        text = coach.review_text(review)
    yield from (text, coach.study.left_note, coach.study.currency.write_optimum(1))
    for made, view in enumerate(coach.views_along(end)):
        helped = help_at_a_board(coach, end.before(made), seconds)
        yield from (helped.outlook, helped.caveat, helped.advice.note)
        if made < len(end.turns):
            yield from coach.hint_steps(view, 3, seconds)
            yield coach.warning(view, end.turns[made].move)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options", "count"), BOARDS)
def test_hints_warnings_and_reviews(name, options, count, english, pseudo_language):
    for seed in range(count):
        state = states_of(name, options, seed)[-1]
        end = Position(name, state.options, state.histories[1])
        assert english(*all_said(end, pseudo_language)) == []


@pytest.mark.slow
def test_rare_positions(english, pseudo_language):
    for name, options, written in RARE:
        end = api.read_position(name, options, written.split())
        assert english(*all_said(end, pseudo_language)) == []


@pytest.mark.usefixtures("outside_games")
@pytest.mark.parametrize("is_exact", [True, False])
@pytest.mark.parametrize(
    ("name", "options"),
    [("higher-lower", {"highest": 9, "guesses": 3}), ("remainders", {"numbers": 8, "guesses": 3})],
)
def test_the_coach_of_any_board(name, options, is_exact, english, pseudo_language, monkeypatch):
    def run_out(*_):
        raise OutOfTime

    if not is_exact:
        monkeypatch.setattr("fewest.coach.plain.solver.PlainSolver.total", run_out)
    rules, random = games.game(name), Random(1)
    board = rules.board(settled := rules.settle(options))
    for _ in range(12):
        secret, turns = board.random_secret(random), ()
        while not board.is_over(turns):
            move = random.choice(list(board.moves()))
            turns += (Turn(move, board.answer(secret, move)),)
        assert english(*all_said(Position(name, settled, turns), pseudo_language)) == []


@pytest.mark.parametrize("name", ["mastermind", "sorting", "perry"])
@pytest.mark.parametrize("is_exact", [True, False])
def test_every_sentence_of_a_wording(name, is_exact, english):
    """Seeded games meet only some of them, and hardly any that is said of an estimate."""
    wording, values = api.guessing_coach(name).study.wording, {int: 3, str: "1", bool: is_exact}
    for _, say in getmembers(wording, ismethod):
        given = [values[one.annotation] for one in signature(say).parameters.values()]
        assert english(say(*given)) == []


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("mastermind", "1122=3,1"),
        ("mastermind", "1111=1,0 1111=2,0 2222=1,0 2222=2,0"),
        ("mastermind", "1122=4,0 1122=1,0"),
        ("sorting", "AB=A BC=B AC=C"),
        ("sorting", "01234=wrong AB=A"),
        ("perry", "1n1n1n2n/2n2n3n3n/3n4n4n4n=MMMM/MMMM/MMM-"),
        ("higher-lower", "1=lower"),
        ("higher-lower", "5=lower 5=higher 9=lower 9=higher"),
    ],
)
def test_contradictions(name, written, english, request):
    if name == "higher-lower":
        request.getfixturevalue("outside_games")
    position = api.read_position(name, {}, written.split())
    problem = help_at_a_board(api.guessing_coach(name), position, SECONDS).problem
    with pytest.raises(Refusal) as raised:
        fewest.hint(name, written.split())
    assert problem and english(problem, pickle.loads(pickle.dumps(raised.value)).message) == []


def test_a_refusal_says_where_the_fault_is(english, tmp_path):
    def verify(tree):
        path.write_text(f'{{"format": 1, "game": "sorting", "tree": {tree}}}')
        fewest.verify(path)

    path = tmp_path / "strategy.json"
    for ask in (
        lambda: fewest.hint("sorting", ["AB"]),
        lambda: fewest.review("sorting", "0"),
        lambda: fewest.review("sorting", "01234", ["01234", "AB"]),
        lambda: verify("{"),
        lambda: verify("{}"),
        lambda: verify('{"move": "AB"}'),
        lambda: verify('{"move": "AB", "next": {"B": {"move": "AA"}}}'),
    ):
        with pytest.raises(Refusal) as raised:
            ask()
        assert english(raised.value.message, allowed=[str(path), '"move"', '"next"']) == []


@in_a_loop
async def test_a_stored_review_can_be_read_in_any_language(storages, english):  # noqa: F811
    end = api.read_position("sorting", {}, ["AB=A", "AB=A", "CD=C", "AC=A", "01234=wrong"])
    review, key = review_line(end, SECONDS), GameKey("t", 1, 1)
    spanish = languages.available()["es"]
    for storage in storages:
        await play(storage, new("t", "sorting", columns=3))
        await storage.keep_review(key, review)
        await storage.keep_review(key, replace(review, fields={}))  # The final one stays.
        said = sentences_of((await storage.find_review(key)).fields)
        assert said == sentences_of(review.fields) and english(*said) == []
        assert "El juego óptimo necesita 6,93 en promedio." in translated(said[0], spanish)
